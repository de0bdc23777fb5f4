import { layoutOf } from '../logic/candidates/layout.js'
import { geometryOf, type Geometry } from '../model/geometry.js'
import type { Solver } from '../solver/search.js'
import { cellBit, contains, fallsToSingles, swappableSets } from './known-grid.js'

/** The blanks of a larger grid do not fit the bits of one number, and it is seldom dug twice. */
const LARGEST_SIZE = 6

/**
 * The same answers to "has it exactly one solution?", for the many puzzles that are dug from one small grid.
 * Most of them were met before, or leave blank a set of cells that is known to have two fillings.
 */
export function remembering(solver: Solver): Solver {
  let grid: readonly number[] = []
  let geometry: Geometry | undefined
  let ambiguousSets: number[] = []
  /** For each puzzle of the grid that has one solution, by its blanks: the guesses that proved it. */
  const guesses = new Map<number, number>()

  return (puzzle, search) => {
    if (puzzle.size > LARGEST_SIZE) return solver(puzzle, search)
    const { cells } = puzzle
    let blanks = 0
    let isOfGrid = geometryOf(puzzle) === geometry
    for (let cell = cells.length - 1; cell >= 0; cell--) {
      blanks = blanks * 2 + (cells[cell] ? 0 : 1)
      if (cells[cell] && cells[cell] !== grid[cell]) isOfGrid = false
    }
    if (isOfGrid) {
      const steps = guesses.get(blanks)
      if (steps !== undefined) {
        search.steps = steps
        return 1
      }
      if (ambiguousSets.some((set) => contains(blanks, set))) return 2
      if (fallsToSingles(layoutOf(geometryOf(puzzle)), grid, cells)) {
        guesses.set(blanks, 0)
        return 1
      }
    }

    const solutions: number[][] = []
    search.solutions = solutions
    const count = solver(puzzle, search)
    if (count === 1 && !isOfGrid) {
      grid = solutions[0]
      geometry = geometryOf(puzzle)
      ambiguousSets = swappableSets(layoutOf(geometryOf(puzzle)), grid)
      guesses.clear()
    }
    if (count === 1) guesses.set(blanks, search.steps)
    else if (isOfGrid) {
      for (const other of solutions) {
        const differing = other.reduce(
          (set, digit, cell) => (digit === grid[cell] ? set : set + cellBit(cell)),
          0,
        )
        if (differing) ambiguousSets.push(differing)
      }
    }
    return count
  }
}
