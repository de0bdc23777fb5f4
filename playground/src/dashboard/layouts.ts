export const COLUMNS = 12
/** So many rows fill the window. */
export const ROWS = 12

export const FIGURES = ['won', 'bestSudoku', 'bestSliding'] as const

/** Each tile's least width and height, in pixels. */
export const TILES = {
  hub: [220, 76],
  won: [130, 64],
  bestSudoku: [130, 64],
  bestSliding: [130, 64],
  sudoku: [220, 260],
  sliding: [220, 260],
  records: [220, 160],
} as const

export type TileName = keyof typeof TILES
export type Layout = Record<TileName, [x: number, y: number, w: number, h: number]>

export const LAYOUTS = {
  wide: {
    hub: [0, 0, 12, 2],
    sudoku: [0, 2, 5, 10],
    sliding: [5, 2, 4, 10],
    won: [9, 2, 3, 2],
    bestSudoku: [9, 4, 3, 2],
    bestSliding: [9, 6, 3, 2],
    records: [9, 8, 3, 4],
  },
  medium: {
    hub: [0, 0, 12, 3],
    sudoku: [0, 3, 6, 9],
    sliding: [6, 3, 6, 9],
    won: [0, 12, 4, 2],
    bestSudoku: [0, 14, 4, 2],
    bestSliding: [0, 16, 4, 2],
    records: [4, 12, 8, 6],
  },
  narrow: {
    hub: [0, 0, 12, 5],
    sudoku: [0, 5, 12, 10],
    sliding: [0, 15, 12, 10],
    won: [0, 25, 12, 2],
    bestSudoku: [0, 27, 6, 2],
    bestSliding: [6, 27, 6, 2],
    records: [0, 29, 12, 7],
  },
} satisfies Record<string, Layout>

export type LayoutName = keyof typeof LAYOUTS

export const layoutFor = (width: number): LayoutName =>
  width >= 960 ? 'wide' : width >= 600 ? 'medium' : 'narrow'
