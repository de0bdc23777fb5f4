// One download for all that opens over a board in everyday play.
export { default as confirm } from './ConfirmPanel.vue'
export { default as level } from './LevelPanel.vue'
export { default as menu } from './GameMenu.vue'
export { default as more } from './MoreMenu.vue'
export { default as pause } from './PausePanel.vue'
export { default as result } from './ResultPanel.vue'
export { default as settings } from './SettingsPanel.vue'
