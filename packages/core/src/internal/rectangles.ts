// For the code of Rectangles in the Vue package.

export {
  areaOf,
  around,
  boxOfCell,
  cellsOfBox,
  holds,
  isSameBox,
  overlap,
  type Box,
} from '../games/rectangles/boxes.js'
export type { RectanglesReason } from '../games/rectangles/hint.js'
export { cluesIn, faultOf, type RectanglesMove, type RectanglesState } from '../games/rectangles/rules.js'
export { rectanglesSettings } from '../games/rectangles/settings.js'
