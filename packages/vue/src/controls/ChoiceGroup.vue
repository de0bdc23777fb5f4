<script setup lang="ts" generic="T">
defineProps<{
  label: string
  options: readonly T[]
  chosen?: T
  name: (option: T) => string
  segmented?: boolean
  /** For a card that has no room for rows of buttons. */
  asSelect?: boolean
}>()
defineEmits<{ choose: [option: T] }>()
</script>

<template>
  <select
    v-if="asSelect"
    form=""
    :aria-label="label"
    @change="$emit('choose', options[($event.target as HTMLSelectElement).selectedIndex])"
  >
    <option v-for="option in options" :key="name(option)" :selected="option === chosen">
      {{ name(option) }}
    </option>
  </select>
  <div v-else role="group" class="pw-choices" :class="{ 'pw-segmented': segmented }" :aria-label="label">
    <span class="pw-label" aria-hidden="true">{{ label }}</span>
    <button
      v-for="option in options"
      :key="name(option)"
      type="button"
      class="pw-button"
      :aria-pressed="option === chosen"
      @click="$emit('choose', option)"
    >
      {{ name(option) }}
    </button>
  </div>
</template>
