import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatSlidingMoves, parseSlidingMoves } from './move-notation.js'
import { parseSliding } from './notation.js'
import { anyBoard } from './testing/arbitraries.js'
import { movableTiles, replay } from './testing/boards.oracle.js'

const BOARD = parseSliding('1 2 3/4 5 0/7 8 6')

test.each(['R2UL', 'RRUL', 'r2 u, l', 'R2;U1\nL', 'Ｒ２ＵＬ'])(
  '%j names the way that each tile goes',
  (text) => {
    expect(parseSlidingMoves(text, BOARD)).toEqual([5, 4, 7, 8])
  },
)

test('runs and single slides are written alike, and no moves as nothing', () => {
  expect(formatSlidingMoves([4, 7, 8], BOARD)).toBe('R2UL')
  expect(formatSlidingMoves([5, 4, 7, 8], BOARD)).toBe('R2UL')
  expect([formatSlidingMoves([], BOARD), parseSlidingMoves(' ', BOARD)]).toEqual(['', []])
})

test.each([
  ['L', 0, '"L"'],
  ['UR3', 1, '"R3"'],
  ['R99999999999', 0, '"R99999999999"'],
  ['R0', 0, '"R0"'],
  ['RUX', 2, '"X"'],
  ['2R', 0, '"2"'],
])('%j is refused at the move that cannot be played', (text, index, value) => {
  expect(() => parseSlidingMoves(text, BOARD)).toThrow(
    expect.objectContaining({ code: 'invalid-move', details: { index, value } }),
  )
})

test('a blocked tile cannot be written, and a huge text is not read', () => {
  expect(() => formatSlidingMoves([5, 1], BOARD)).toThrow('Move 2')
  expect(() => parseSlidingMoves('RL'.repeat(1e6), BOARD)).toThrow('the limit is')
})

test('any game comes back from its text', () => {
  const returns = fc.property(
    anyBoard,
    fc.array(fc.nat(11), { maxLength: 60, size: 'max' }),
    (board, choices) => {
      const moves: number[] = []
      for (const choice of choices) {
        const options = movableTiles(replay(board, moves) ?? board)
        moves.push(options[choice % options.length])
      }
      expect(parseSlidingMoves(formatSlidingMoves(moves, board), board)).toEqual(moves)
    },
  )
  fc.assert(returns, { seed: 1, numRuns: 50 })
})
