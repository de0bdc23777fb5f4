// The small parts that the card loads later, as one download.
export { default as TileSwitches } from '../card/TileSwitches.vue'
export { default as CustomMenuItem } from './custom/CustomMenuItem.vue'
export { default as SwapRemedy } from './custom/SwapRemedy.vue'
export { default as MoveFigures } from './moves/MoveFigures.vue'
export { default as ShortestButton } from './moves/ShortestButton.vue'
export { default as PictureMenuItems } from './picture/PictureMenuItems.vue'
export { default as PreviewButton } from './picture/PreviewButton.vue'
export { usePicture } from './picture/usePicture.js'
