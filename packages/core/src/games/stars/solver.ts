import type { StarsPuzzle } from './puzzle.js'

/** Tries each column of each row in turn. Even at 10×10, there are under half a million ways to place stars. */
export function findStars({ size, regions }: StarsPuzzle): number[][] {
  const solutions: number[][] = []
  const stars: number[] = []

  function fill(row: number, usedColumns: number, usedRegions: number, above: number): void {
    if (row === size) return void solutions.push([...stars])
    for (let column = 0; column < size && solutions.length < 2; column++) {
      const cell = row * size + column
      const [columnBit, regionBit] = [1 << column, 1 << regions[cell]]
      if (usedColumns & columnBit || usedRegions & regionBit || Math.abs(column - above) < 2) continue
      stars[row] = cell
      fill(row + 1, usedColumns | columnBit, usedRegions | regionBit, column)
    }
  }

  fill(0, 0, 0, -Infinity)
  return solutions
}
