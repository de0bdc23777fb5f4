import type { Candidate } from '../types.js'
import type { Sketch } from './rung.js'

/** Draws candidates joined by strong and weak links in turn, starting with a strong one. */
export function sketchPath(path: Candidate[]): Sketch {
  const ends = [path[0], path[path.length - 1]]
  const cells = [...new Set(ends.map(({ cell }) => cell))]
  return {
    digits: [...new Set(ends.map(({ digit }) => digit))],
    cells,
    secondaryCells: [...new Set(path.map(({ cell }) => cell))].filter((cell) => !cells.includes(cell)),
    candidates: path,
    links: path.slice(1).map((to, at) => ({ from: path[at], to, strong: at % 2 === 0 })),
  }
}

/** The path that visits `cells[n]` at the digit `digits[n]`. */
export function pathOf(cells: readonly number[], digits: readonly number[]): Candidate[] {
  return cells.map((cell, at) => ({ cell, digit: digits[at] }))
}
