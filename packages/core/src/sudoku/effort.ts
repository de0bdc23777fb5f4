import { createRandom, randomBelow, type Random } from '../game/random.js'
import { countBits } from './digits.js'
import { createGrid, isSingle, lowestPosition, place, type CandidateGrid } from './techniques/grid.js'
import type { Sudoku } from './types.js'

/** What it takes to fill a grid, as a mean over simulated players. */
export interface Effort {
  /** Digits to enter. */
  entries: number
  /** Empty cells for each hidden single on offer, summed over the steps: how much looking is in vain. */
  scanning: number
  /** Steps with no hidden single on offer. */
  stalls: number
  /** Steps with no single of any kind on offer. */
  impasses: number
}

const PLAYERS = 12

/** A cell is listed once for each unit in which it is a hidden single, and twice for a box, which is easier to see. */
function hiddenSingles({ layout, size, places }: CandidateGrid): number[] {
  const offered = []
  for (let at = 0; at < places.length; at++) {
    if (!isSingle(places[at])) continue
    const { unit, cells } = layout.units[Math.floor(at / size)]
    const cell = cells[lowestPosition(places[at])]
    offered.push(cell)
    if (unit === 'box') offered.push(cell)
  }
  return offered
}

function cellsWithFewestCandidates({ candidates }: CandidateGrid): number[] {
  const counts = candidates.map((digits) => countBits(digits) || Infinity)
  const fewest = Math.min(...counts)
  return counts.flatMap((count, cell) => (count === fewest ? [cell] : []))
}

/** The player takes any hidden single, or else somehow works out the cell with the fewest candidates. */
function play(grid: CandidateGrid, solution: readonly number[], random: Random, effort: Effort): void {
  while (grid.blanks > 0) {
    let offered = hiddenSingles(grid)
    effort.scanning += grid.blanks / (2 + offered.length) / PLAYERS
    if (offered.length === 0) {
      offered = cellsWithFewestCandidates(grid)
      effort.stalls += 1 / PLAYERS
      if (!isSingle(grid.candidates[offered[0]])) effort.impasses += 1 / PLAYERS
    }
    const cell = offered[randomBelow(random, offered.length)]
    place(grid, cell, solution[cell])
  }
}

export function measureEffort(puzzle: Sudoku, solution: readonly number[]): Effort {
  const entries = puzzle.cells.filter((digit) => !digit).length
  const effort = { entries, scanning: 0, stalls: 0, impasses: 0 }
  const random = createRandom('effort')
  for (let player = 0; player < PLAYERS; player++) play(createGrid(puzzle, false), solution, random, effort)
  return effort
}
