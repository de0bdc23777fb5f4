<script setup lang="ts">
defineProps<{ label: string; value: string | number }>()
</script>

<template>
  <div>
    <dt>{{ label }}</dt>
    <dd>{{ value }}</dd>
  </div>
</template>
