import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { itInSweep, quickOr } from '../../../testing/sweep.js'
import { advance, classic, makePuzzle, openDigits, plainSolutions } from '../testing/puzzles.js'
import { explainSudoku } from './explain.js'
import { difficultyOf, gradeSudoku } from './grade.js'
import { findHint } from './hint.js'

const failure = (code: string, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) })

describe('gradeSudoku', () => {
  const { puzzle, solution } = classic('grade')
  const withCells = (cells: number[]) => ({ ...puzzle, cells })

  it('rates a full grid 0, and one blank as a full house', () => {
    expect(gradeSudoku(withCells(solution))).toEqual({ difficulty: 'beginner', rating: 0, techniques: [] })
    expect(gradeSudoku(`.${solution.slice(1).join('')}`)).toEqual({
      difficulty: 'beginner',
      rating: 1,
      techniques: ['full-house'],
    })
  })

  it.each([
    [30, 1.2, 'beginner'],
    [31, 1.2, 'easy'],
    [20, 1.5, 'medium'],
    [55, 2.3, 'medium'],
    [55, 2.5, 'hard'],
    [55, 4, 'hard'],
    [55, 4.2, 'expert'],
    [55, 5.6, 'expert'],
    [55, 6.5, 'master'],
  ])('calls %i blanks at %d %s', (blanks, rating, level) => {
    expect(difficultyOf(withCells(solution.map((digit, cell) => (cell < blanks ? 0 : digit))), rating)).toBe(
      level,
    )
  })

  it('calls a puzzle hard or above exactly when it needs more than the basic techniques', () => {
    const levels = new Set<string>()
    for (const seed of range(quickOr(12, 60))) {
      const board = classic(seed).puzzle
      const { difficulty, techniques } = gradeSudoku(board)
      levels.add(difficulty)
      const needsMore = techniques.some(
        (technique) => !/single|full-house|direct-(pointing|claiming|hidden-pair)/.test(technique),
      )
      expect(needsMore).toBe(['hard', 'expert', 'master'].includes(difficulty))
    }
    expect([...levels]).toEqual(
      expect.arrayContaining(quickOr(['medium', 'master'], ['medium', 'hard', 'expert', 'master'])),
    )
  })

  it('lets lines stand in for boxes in a Latin square', () => {
    const { puzzle: latin } = makePuzzle({ size: 9, variant: 'latin' }, 1)
    const singles = explainSudoku(latin).steps.filter(({ technique }) => technique === 'hidden-single')
    expect([...new Set(singles.map(({ rating }) => rating))]).toEqual([1.2])
  })

  itInSweep('rates a puzzle beyond the ladder above its top, where a hint gives one cell', () => {
    const hard = makePuzzle({ size: 12, variant: 'diagonal' }, 0, 102)
    expect(gradeSudoku(hard.puzzle)).toMatchObject({ difficulty: 'master', rating: 10 })
    const { steps, solved } = explainSudoku(hard.puzzle)
    expect(solved).toBe(false)
    const { board, eliminated } = steps.reduce(advance, { board: hard.puzzle, eliminated: [] })
    const hint = findHint(hard.puzzle, { values: board.cells, eliminated })
    expect(
      hint.kind === 'cell' && board.cells[hint.cell] === 0 && hard.solution[hint.cell] === hint.digit,
    ).toBe(true)
  })

  it('names the clashing cells of a puzzle with no solution', () => {
    expect(() => gradeSudoku('11'.padEnd(81, '.'))).toThrow(failure('no-solution', { cells: [0, 1] }))
  })

  it('refuses a wrong clue that clashes with nothing', () => {
    const cell = puzzle.cells.findIndex((_, at) => openDigits(puzzle, at).length > 1)
    const cells = [...puzzle.cells]
    cells[cell] = openDigits(puzzle, cell).filter((digit) => digit !== solution[cell])[0]
    expect(() => gradeSudoku(withCells(cells))).toThrow(failure('no-solution', { cells: [] }))
  })

  it('names the cells that differ between two solutions', () => {
    const ambiguous = {
      size: 4,
      variant: 'classic',
      cells: [0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1],
    } as const
    expect(plainSolutions(ambiguous, 3)).toHaveLength(2)
    expect(() => gradeSudoku(ambiguous)).toThrow(failure('multiple-solutions', { cells: [0, 1, 8, 9] }))
  })
})
