<script setup lang="ts">
defineProps<{ label: string; value: string | number }>()
</script>

<template>
  <div class="pw-result-figure">
    <dt>{{ label }}</dt>
    <dd>{{ value }}</dd>
  </div>
</template>
