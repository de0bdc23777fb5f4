import { expect, it } from 'vitest'
import { LADDER } from '../logic/ladder.js'
import type { Solver } from '../solver/search.js'
import { searchGrid } from '../solver/solve.js'
import { generateOnLadder } from './on-ladder.js'
import type { SudokuOptions } from './options.js'
import { remembering } from './remembering-solver.js'

/** Generates a puzzle, and holds every answer against the plain solver's. */
function generateChecked(options: SudokuOptions) {
  const counts = { asked: 0, solved: 0, disagreed: 0 }
  const quick = remembering((puzzle, search) => (counts.solved++, searchGrid(puzzle, search)))
  const checked: Solver = (puzzle, search) => {
    const plain = { ...search }
    const [expected, count] = [searchGrid(puzzle, plain), quick(puzzle, search)]
    counts.asked++
    if (expected === 1 ? count !== 1 || search.steps !== plain.steps : count === 1) counts.disagreed++
    return count
  }
  generateOnLadder(LADDER, options, checked)
  return counts
}

it.each(['classic', 'latin', 'diagonal'] as const)('answers as the solver does under %s rules', (variant) => {
  for (const symmetry of ['none', 'rotational', 'mirror', 'diagonal'] as const) {
    for (const options of [
      { size: 6, difficulty: 'expert' },
      { size: 4, blanks: 10 },
    ] as const)
      expect(generateChecked({ ...options, variant, symmetry, seed: 'recalled' }).disagreed).toBe(0)
  }
})

it('spares the solver most of the puzzles on the way to a hard 6×6', () => {
  const { asked, solved, disagreed } = generateChecked({
    size: 6,
    difficulty: 'hard',
    symmetry: 'mirror',
    seed: 2,
  })
  expect(disagreed).toBe(0)
  expect(solved).toBeLessThan(asked / 4)
})
