// One download for all that opens over a board in everyday play, and what it leads to.
export { default as ConfirmPanel } from '../frame/ConfirmPanel.vue'
export { default as PausePanel } from '../frame/PausePanel.vue'
export { default as PlaybackButtons } from './PlaybackButtons.vue'
export { default as SizePanel } from './SizePanel.vue'
export { default as SlidingMenu } from './SlidingMenu.vue'
export { default as SlidingResult } from './SlidingResult.vue'
export { default as SwapOffer } from './SwapOffer.vue'
export { usePlayback } from './usePlayback.js'
