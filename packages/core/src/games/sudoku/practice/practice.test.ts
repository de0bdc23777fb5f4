import { expect, it } from 'vitest'
import { readPinned } from '../../../testing/pinned-seeds.js'
import { itInSweep, quickOr } from '../../../testing/sweep.js'
import type { SudokuOptions } from '../generator/options.js'
import { explainSudoku } from '../logic/explain.js'
import { gradeSudoku } from '../logic/grade.js'
import { findHint } from '../logic/hint.js'
import { TECHNIQUES, type Technique } from '../logic/ladder.js'
import { requireOneSolution } from '../solver/solve.js'
import { readPosition } from '../testing/patterns.oracle.js'
import { holdsIn } from '../testing/puzzles.js'
import { isJustified } from '../testing/step-checks.js'
import { availableTechniques, generateSudoku } from './generate.js'
import { findLesson, levelOfTechnique, type Lesson } from './lesson.js'

it.each(quickOr<Technique[]>(['hidden-single', 'pointing', 'hidden-rectangle'], availableTechniques()))(
  'starts practice of %s where it is the easiest step',
  (technique) => {
    const puzzle = generateSudoku({ technique, seed: 1 })
    const grade = gradeSudoku(puzzle)
    expect(grade.techniques.at(-1)).toBe(technique)
    expect(grade.difficulty).toBe(levelOfTechnique(technique))

    const { values, eliminated, steps } = findLesson(puzzle, technique) as Lesson
    const solution = requireOneSolution(puzzle)
    const reading = readPosition({ board: { ...puzzle, cells: values }, eliminated })
    expect(findHint(puzzle, { values, eliminated })).toEqual({ kind: 'step', step: steps[0] })
    expect(steps.filter((step) => step.technique !== technique || !holdsIn(solution, step))).toEqual([])
    expect(steps.slice(0, 20).filter((step) => !isJustified(reading, step))).toEqual([])
  },
)

it('has no lesson in a puzzle that does not need the technique', () => {
  expect(findLesson(generateSudoku({ difficulty: 'easy', seed: 1 }), 'x-wing')).toBeNull()
})

itInSweep('keeps pinned practice puzzles that still need their technique', () => {
  const pinned = ['sudoku-seeds', 'sudoku-seeds-wide'].flatMap((name) => readPinned<SudokuOptions>(name))
  const hard = pinned.filter(
    ([{ technique }]) => technique && TECHNIQUES.indexOf(technique) >= TECHNIQUES.indexOf('x-chain'),
  )
  expect(hard.length).toBeGreaterThan(10)
  for (const [{ technique }, puzzle] of hard)
    expect(explainSudoku(puzzle).steps.map((step) => step.technique)).toContain(technique)
})

it('offers no practice of the last resort', () => {
  expect(() => generateSudoku({ technique: 'case-split' })).toThrow(
    expect.objectContaining({ code: 'invalid-option' }),
  )
})
