// One download for all that opens over a board in everyday play.
export { default as ResultPanel } from '../frame/ResultPanel.vue'
export { default as LevelPanel } from './LevelPanel.vue'
export { default as SudokuMenu } from './SudokuMenu.vue'
