// Cells count from 0, in reading order.

export interface GridSize {
  rows: number
  cols: number
}

/** A cell's row and column as a player counts them, from 1. */
export const placeOf = (cell: number, cols: number) => ({
  row: Math.floor(cell / cols) + 1,
  column: (cell % cols) + 1,
})

/** The cells on the straight way between two, without the first. */
export function cellsTowards(from: number, to: number, cols: number): number[] {
  const across = (to % cols) - (from % cols)
  const down = (to - from - across) / cols
  const length = Math.max(Math.abs(across), Math.abs(down))
  const part = (whole: number, step: number) => Math.round((whole * (step + 1)) / length)
  return Array.from({ length }, (_, step) => from + part(down, step) * cols + part(across, step))
}
