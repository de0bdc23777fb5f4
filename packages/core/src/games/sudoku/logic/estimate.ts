import { createRandom, pick, type Random } from '../../../game/random.js'
import { countBits } from '../model/digits.js'
import type { Sudoku } from '../model/puzzle.js'
import { searchGeneral } from '../solver/general.js'
import { searchOrThrow, type Solver } from '../solver/search.js'
import { createGrid, isSingle, lowestPosition, place, type CandidateGrid } from './candidates/grid.js'
import { applyDeduction } from './climb.js'
import { findHiddenSubsets } from './techniques/hidden-subsets.js'
import { findClaiming, findPointing } from './techniques/intersections.js'
import type { Finder, Report } from './techniques/technique.js'

/** What it takes to fill a grid, as a mean over simulated players. */
interface Effort {
  /** Digits to enter. */
  entries: number
  /** Empty cells for each hidden single on offer, summed over the steps: how much looking is in vain. */
  scanning: number
  /** Steps with no hidden single on offer. */
  stalls: number
  /** Stalls that neither a naked single, locked candidates nor a hidden pair can end. */
  impasses: number
}

const PLAYERS = 12

/** What a typical player tries when the singles run out. The basic ladder has most of their code. */
const NOTE_PATTERNS: readonly Finder[] = [
  findPointing,
  findClaiming,
  (grid, report) => findHiddenSubsets(grid, 2, report),
]

/** A cell is listed once for each unit in which it is a hidden single, and twice for a box, being easier to see. */
function hiddenSingles({ layout: { units }, size, places }: CandidateGrid): number[] {
  const offered = []
  for (let id = 0; id < units.length; id++) {
    for (let at = id * size; at < (id + 1) * size; at++) {
      if (!isSingle(places[at])) continue
      const cell = units[id].cells[lowestPosition(places[at])]
      offered.push(cell)
      if (units[id].unit === 'box') offered.push(cell)
    }
  }
  return offered
}

function cellsWithFewestCandidates({ candidates }: CandidateGrid): number[] {
  const counts = candidates.map((digits) => countBits(digits) || Infinity)
  const fewest = Math.min(...counts)
  return counts.flatMap((count, cell) => (count === fewest ? [cell] : []))
}

/** Strikes candidates until a single appears, and says whether one did. */
function uncoverSingle(grid: CandidateGrid): boolean {
  const applyFirst: Report = (deduction) => {
    applyDeduction(grid, deduction)
    return true
  }
  while (!grid.candidates.some(isSingle) && !grid.places.some(isSingle)) {
    if (!NOTE_PATTERNS.some((find) => find(grid, applyFirst))) return false
  }
  return true
}

/** At an impasse the player somehow works out a cell with the fewest candidates. */
function play(grid: CandidateGrid, solution: readonly number[], random: Random, effort: Effort): void {
  while (grid.blanks > 0) {
    let offered = hiddenSingles(grid)
    effort.scanning += grid.blanks / (2 + offered.length) / PLAYERS
    if (offered.length === 0) {
      effort.stalls += 1 / PLAYERS
      if (!uncoverSingle(grid)) effort.impasses += 1 / PLAYERS
      offered = hiddenSingles(grid)
    }
    if (offered.length === 0) offered = cellsWithFewestCandidates(grid)
    const cell = pick(offered, random)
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

/** Fitted to players' times on classic 9×9 puzzles. `pnpm bench --only estimate <times.csv>` refits them. */
const SECONDS_PER: Effort = { entries: 2.25, scanning: 2.05, stalls: 45.4, impasses: 99 }

export function estimateFromSolution(puzzle: Sudoku, solution: readonly number[]): number {
  const { entries, scanning, stalls, impasses } = measureEffort(puzzle, solution)
  const seconds =
    entries * SECONDS_PER.entries +
    scanning * SECONDS_PER.scanning +
    stalls * SECONDS_PER.stalls +
    impasses * SECONDS_PER.impasses
  return Math.ceil((seconds * puzzle.size) / 9)
}

/** No players' times are known for cages or regions, which change how a grid is scanned. */
export const canEstimate = ({ cages, regions }: Sudoku): boolean => !cages && !regions

/**
 * Up to two solutions of a well-formed puzzle, and a typical player's seconds if there is exactly one. The default
 * solver knows only houses, so cages need `searchGrid`. One search is too short to repay loading the bitboards.
 */
export function inspectSudoku(
  puzzle: Sudoku,
  solver: Solver = searchGeneral,
): { solutions: number[][]; estimate?: number } {
  const solutions: number[][] = []
  searchOrThrow(solver, puzzle, 2, solutions)
  return {
    solutions,
    estimate:
      solutions.length === 1 && canEstimate(puzzle) ? estimateFromSolution(puzzle, solutions[0]) : undefined,
  }
}
