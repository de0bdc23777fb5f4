import type { Box } from '@puzzle-widgets/core/internal/rectangles'
import type { Spotlight } from '../../kit.js'

export interface RectanglesDrawing extends Spotlight {
  /** A rectangle to draw, or cells that one must hold. */
  box?: Box
  /** One that cannot be. */
  refuted?: Box
}

/** The attributes of a `<rect>` that lies so far inside a box, in units of one cell. */
export const rectOf = ([top, left, height, width]: Box, inset: number) => ({
  x: left + inset,
  y: top + inset,
  width: width - 2 * inset,
  height: height - 2 * inset,
  rx: 0.12,
})

export const sidesOf = (box: Box) => ({ height: box[2], width: box[3] })
