import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { range } from '../../game/range.js'
import { itInSweep, quickOr } from '../../testing/sweep.js'
import type { SlidingPuzzle } from './board.js'
import { generateSliding } from './shuffle.js'
import { solveSliding, type SlidingEffort } from './solve.js'
import { boardsByDepth, manhattanBound, solvedBoard, solves, walkFromGoal } from './testing/boards.oracle.js'

const side = fc.integer({ min: 2, max: 10 })

/** A solved 10×10 with a smaller board in its bottom right corner. */
function inCorner({ rows, cols, tiles }: SlidingPuzzle): SlidingPuzzle {
  const outerCell = (cell: number) => (10 - rows + Math.floor(cell / cols)) * 10 + 10 - cols + (cell % cols)
  const outer = [...solvedBoard(10, 10).tiles]
  tiles.forEach((tile, cell) => (outer[outerCell(cell)] = tile && outerCell(tile - 1) + 1))
  return { rows: 10, cols: 10, tiles: outer }
}

describe('solveSliding', () => {
  const SMALL = [
    [2, 2, 12],
    [2, 3, 360],
    [3, 2, 360],
  ]
  const LARGER = [
    [2, 4, 40],
    [4, 2, 40],
    [3, 3, 40],
  ]

  it.each(quickOr(SMALL, [...SMALL, ...LARGER]))(
    'equals breadth-first search at every depth of %i×%i',
    (rows, cols, boardsPerDepth) => {
      boardsByDepth(rows, cols).forEach((boards, depth) => {
        for (const board of boards.slice(0, boardsPerDepth)) {
          const { moves, optimal } = solveSliding(board)
          expect([moves.length, optimal, solves(board, moves)]).toEqual([depth, true, true])
        }
      })
    },
  )

  it('solves boards of any shape, and leaves them unchanged', () => {
    const property = fc.property(side, side, fc.nat(), (rows, cols, seed) => {
      const board = generateSliding({ rows, cols, seed })
      Object.freeze(Object.freeze(board).tiles)
      return solves(board, solveSliding(board).moves)
    })
    const examples: [number, number, number][] = [
      [2, 10, 0],
      [10, 3, 0],
    ]
    fc.assert(property, { seed: 1, numRuns: quickOr(2, 12), examples })
  })

  it('takes no longer way back than the few moves that mixed a board', () => {
    const walk = fc.array(fc.nat(5), { maxLength: 24, size: 'max' })
    const property = fc.property(side, side, walk, (rows, cols, choices) => {
      const board = walkFromGoal(rows, cols, choices)
      const { moves, optimal } = solveSliding(board)
      return optimal && moves.length <= choices.length && solves(board, moves)
    })
    fc.assert(property, { seed: 2, numRuns: quickOr(60, 300) })
  })

  it.each(quickOr([3], [3, 4]))(
    'finishes the last %i rows and columns of a big board as well as it would alone',
    (size) => {
      const corner = generateSliding({ rows: size, seed: 'corner' })
      const alone = solveSliding(corner)
      const { moves } = solveSliding(inCorner(corner))
      expect(alone.optimal).toBe(true)
      expect(solves(inCorner(corner), moves)).toBe(true)
      expect(moves.length).toBeLessThanOrEqual(alone.moves.length)
    },
  )

  itInSweep('keeps a 10×10 within 2.05 times its Manhattan bound, and does not call that shortest', () => {
    const board = generateSliding({ rows: 10, seed: 'big' })
    const { moves, optimal } = solveSliding(board)
    expect(solves(board, moves)).toBe(true)
    expect(moves.length).toBeLessThanOrEqual(2.05 * manhattanBound(board))
    expect(optimal).toBe(false)
  })

  it('defaults to fast, and gives the same answer each time', () => {
    const board = generateSliding({ rows: quickOr(3, 6), seed: 'repeat' })
    expect(solveSliding(board)).toEqual(solveSliding(board, { effort: 'fast' }))
  })

  itInSweep('is never longer at best than at fast, and is shorter overall', () => {
    // On the 6×6, the wide beam alone does worse than the narrow one.
    const boards = [6, 5].map((rows) => generateSliding({ rows, seed: 'effort' }))
    const savings = boards.map((board) => {
      const { moves } = solveSliding(board, { effort: 'best' })
      expect(solves(board, moves)).toBe(true)
      return solveSliding(board).moves.length - moves.length
    })
    expect(Math.min(...savings)).toBeGreaterThanOrEqual(0)
    expect(Math.max(...savings)).toBeGreaterThan(0)
  })

  it('has no moves for a solved board of any shape', () => {
    for (const rows of range(9, 2)) {
      for (const cols of range(9, 2)) {
        expect(solveSliding(solvedBoard(rows, cols))).toEqual({ moves: [], optimal: true })
      }
    }
  })

  it('refuses an unsolvable board, with its inversion count', () => {
    expect(() => solveSliding({ rows: 2, cols: 3, tiles: [3, 2, 1, 4, 5, 0] })).toThrow(
      expect.objectContaining({ code: 'unsolvable', details: { inversions: 3 } }),
    )
  })

  it('refuses a malformed board and an unknown effort', () => {
    expect(() => solveSliding({ rows: 2, cols: 2, tiles: [1, 1, 3, 0] })).toThrow(
      expect.objectContaining({ code: 'invalid-tiles' }),
    )
    expect(() => solveSliding(solvedBoard(3, 3), { effort: 'slow' as SlidingEffort })).toThrow(
      expect.objectContaining({ code: 'invalid-option' }),
    )
  })
})
