import { PuzzleError, range } from '../../kit.js'
import { areaOf, cellsOfBox, overlap, type Box } from './boxes.js'
import { startPosition } from './position.js'
import type { RectanglesPuzzle } from './puzzle.js'

/** A fraction of a second. A puzzle that a person can solve takes a few dozen. */
const MOST_GUESSES = 20_000

interface Fit {
  box: Box
  clue: number
  cells: number[]
}

/** Covers the cell that the fewest boxes reach, with each of them in turn. A box holds just one clue. */
export function findTilings(puzzle: RectanglesPuzzle): Box[][] {
  const { size, clues } = puzzle
  const solutions: Box[][] = []
  const chosen: Box[] = []
  let guesses = 0

  /** Whether the clues that are left can add up to the area that is left. */
  function canAddUp(fits: Fit[], area: number): boolean {
    const [least, most] = [clues.map(() => Infinity), clues.map(() => 0)]
    for (const { clue, box } of fits)
      [least[clue], most[clue]] = [Math.min(least[clue], areaOf(box)), Math.max(most[clue], areaOf(box))]
    const sum = (areas: number[]) => areas.filter(Number.isFinite).reduce((total, own) => total + own, 0)
    return sum(least) <= area && area <= sum(most)
  }

  function cover(free: number[], fits: Fit[]): void {
    if (free.length === 0) return void solutions.push([...chosen])
    if (!canAddUp(fits, free.length)) return
    if (++guesses > MOST_GUESSES)
      throw new PuzzleError('search-limit', 'The puzzle has too few areas to be worked out.')
    const counts = new Uint16Array(size * size)
    for (const { cells } of fits) for (const cell of cells) counts[cell]++
    const hardest = free.reduce((one, other) => (counts[other] < counts[one] ? other : one))
    for (const { box, clue, cells } of fits) {
      if (!cells.includes(hardest) || solutions.length === 2) continue
      chosen[clue] = box
      cover(
        free.filter((cell) => !cells.includes(cell)),
        fits.filter((fit) => !overlap(fit.box, box)),
      )
    }
  }

  const { fits } = startPosition(puzzle)
  cover(
    range(size * size),
    fits.flatMap((own, clue) => own.map((box) => ({ box, clue, cells: cellsOfBox(box, size) }))),
  )
  return solutions
}
