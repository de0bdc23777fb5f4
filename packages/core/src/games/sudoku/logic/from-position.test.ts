import { expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { advance, classic } from '../testing/puzzles.js'
import { explainFrom, findSingles } from './from-position.js'
import { explainSudoku, findSteps } from './explain.js'

it('fills in right digits until no plain single is left', () => {
  const left = range(6).map((seed) => {
    const { puzzle, solution } = classic(seed)
    const placements = findSingles(puzzle, [])
    expect(placements.filter(({ cell, digit }) => solution[cell] !== digit || puzzle.cells[cell])).toEqual([])
    const { board } = advance({ board: puzzle, eliminated: [] }, { placements, eliminations: [] })
    expect([...findSteps(board, 'hidden-single'), ...findSteps(board, 'naked-single')]).toEqual([])
    return board.cells.includes(0)
  })
  expect(new Set(left)).toEqual(new Set([true, false]))
})

it('takes an explanation up where it was left', () => {
  for (const seed of range(4)) {
    const { puzzle } = classic(seed)
    const { steps } = explainSudoku(puzzle)
    const done = steps.findIndex(({ eliminations }) => eliminations.length > 0) + 1
    const { board, eliminated } = steps.slice(0, done).reduce(advance, { board: puzzle, eliminated: [] })
    expect([...explainFrom(board, eliminated)]).toEqual(steps.slice(done))
  }
})
