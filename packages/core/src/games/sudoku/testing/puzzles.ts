// Puzzles and answers for the ladder's tests, made without the ladder or the generator that leans on it.

import { createRandom, shuffle, type Random, type Seed } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import type { Step } from '../logic/step.js'
import { geometryOf } from '../model/geometry.js'
import type { Candidate, Sudoku } from '../model/puzzle.js'
import type { SudokuSize, SudokuVariant } from '../model/variants.js'
import { countSolutions } from '../solver/solve.js'

type Shape = Pick<Sudoku, 'size' | 'variant'>

export function openDigits(position: Sudoku, cell: number): number[] {
  if (position.cells[cell]) return []
  const taken = new Uint8Array(position.size + 1)
  for (const peer of geometryOf(position).peers[cell]) taken[position.cells[peer]] = 1
  const open = []
  for (let digit = 1; digit <= position.size; digit++) if (!taken[digit]) open.push(digit)
  return open
}

/** Plain backtracking on the cell with the fewest digits left. It stops after `maxSteps`. */
export function plainSolutions(
  puzzle: Sudoku,
  limit: number,
  random?: Random,
  maxSteps = Infinity,
): number[][] {
  const cells = [...puzzle.cells]
  const position = { ...puzzle, cells }
  const { peers } = geometryOf(puzzle)
  const solutions: number[][] = []
  let steps = 0
  const fill = (options: number[][]) => {
    const counts = options.map((digits, cell) => (cells[cell] ? Infinity : digits.length))
    const cell = counts.indexOf(Math.min(...counts))
    if (cells[cell]) return void solutions.push([...cells])
    for (const digit of random ? shuffle([...options[cell]], random) : options[cell]) {
      if (solutions.length === limit || steps++ > maxSteps) break
      const narrowed = [...options]
      for (const peer of peers[cell]) narrowed[peer] = options[peer].filter((other) => other !== digit)
      cells[cell] = digit
      fill(narrowed)
    }
    cells[cell] = 0
  }
  fill(cells.map((_, cell) => openDigits(position, cell)))
  return solutions
}

export function randomSolution(shape: Shape, random: Random): number[] {
  const empty = { ...shape, cells: new Array<number>(shape.size ** 2).fill(0) }
  for (;;) {
    const [solution] = plainSolutions(empty, 1, random, 4 * empty.cells.length)
    if (solution) return solution
  }
}

/** Large boards stop short of their fewest clues, where proving uniqueness would slow the tests down. */
const MAX_BLANKS: Partial<Record<`${SudokuVariant} ${SudokuSize}`, number>> = {
  'classic 16': 146,
  'latin 12': 82,
  'latin 16': 124,
  'diagonal 12': 98,
  'diagonal 16': 152,
}

/** Takes clues away for as long as one solution is left. */
export function makePuzzle(
  shape: Shape,
  seed: Seed,
  maxBlanks = MAX_BLANKS[`${shape.variant} ${shape.size}`],
): { puzzle: Sudoku; solution: number[] } {
  const random = createRandom(seed)
  const solution = randomSolution(shape, random)
  const cells = [...solution]
  const puzzle = { ...shape, cells }
  let blanks = 0
  for (const cell of shuffle(range(cells.length), random)) {
    if (blanks === maxBlanks) break
    cells[cell] = 0
    if (countSolutions(puzzle, 2) === 1) blanks++
    else cells[cell] = solution[cell]
  }
  return { puzzle, solution }
}

export const classic = (seed: Seed): ReturnType<typeof makePuzzle> =>
  makePuzzle({ size: 9, variant: 'classic' }, seed)

export function holdsIn(solution: readonly number[], { placements, eliminations }: Step): boolean {
  return (
    placements.every(({ cell, digit }) => solution[cell] === digit) &&
    eliminations.every(({ cell, digit }) => solution[cell] !== digit)
  )
}

export interface Position {
  board: Sudoku
  eliminated: Candidate[]
}

export function advance(
  { board, eliminated }: Position,
  { placements, eliminations }: Pick<Step, 'placements' | 'eliminations'>,
): Position {
  const cells = [...board.cells]
  for (const { cell, digit } of placements) cells[cell] = digit
  return { board: { ...board, cells }, eliminated: [...eliminated, ...eliminations] }
}

/** Each step with the position in which it was taken. */
export function replay(puzzle: Sudoku, steps: Step[]): { position: Position; step: Step }[] {
  let next: Position = { board: puzzle, eliminated: [] }
  return steps.map((step) => {
    const position = next
    next = advance(position, step)
    return { position, step }
  })
}
