// One download for all that opens over a board in everyday play.
export { default as ConfirmPanel } from '../frame/ConfirmPanel.vue'
export { default as PausePanel } from '../frame/PausePanel.vue'
export { default as ResultPanel } from '../frame/ResultPanel.vue'
export { default as LevelPanel } from './LevelPanel.vue'
export { default as SudokuMenu } from './SudokuMenu.vue'
