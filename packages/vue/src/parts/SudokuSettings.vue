<script setup lang="ts">
import { useStyles } from '../browser/styles.js'
import css from '../card/panels/panels.css?inline'
import InputSwitches from '../games/sudoku/input/InputSwitches.vue'
import ThemeScope from '../theme/ThemeScope.vue'
import { sudokuRoot } from './sudoku-root.js'
import { usePart } from './usePart.js'

const { appearance, keypads, order, settings } = sudokuRoot.use()
const { options } = usePart({}, appearance)

useStyles(css)
</script>

<template>
  <ThemeScope class="pw-part" :theme="options.theme">
    <div class="pw-switches">
      <InputSwitches
        :settings="settings()"
        :chooses-order="!order && keypads > 0"
        @change="Object.assign(settings(), $event)"
      />
    </div>
  </ThemeScope>
</template>
