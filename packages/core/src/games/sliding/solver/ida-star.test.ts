import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { quickOr } from '../../../testing/sweep.js'
import { generateSliding } from '../shuffle.js'
import { boardsByDepth, solves, walkFromGoal } from '../testing/boards.oracle.js'
import { manhattanHeuristic, patternHeuristic } from './heuristic.js'
import { searchShortest } from './ida-star.js'

const AMPLE_STEPS = 1e9

describe('searchShortest with pattern databases', () => {
  it.each([
    [4, 2, 36],
    [3, 3, 18],
    [4, 3, 14],
    [4, 4, 12],
  ])('equals breadth-first search on %i×%i', (rows, cols, maxDepth) => {
    boardsByDepth(rows, cols, quickOr(8, maxDepth)).forEach((boards, depth) => {
      for (const board of boards.slice(0, 100)) {
        const { moves } = searchShortest(board, patternHeuristic(board), AMPLE_STEPS)
        expect(moves).toHaveLength(depth)
        expect(solves(board, moves ?? [])).toBe(true)
      }
    })
  })

  it('agrees with the Manhattan distance on deeper 4×4 boards', () => {
    for (const seed of range(20)) {
      const board = walkFromGoal(4, 4, generateSliding({ rows: 6, seed }).tiles)
      const [plain, withTables] = [manhattanHeuristic, patternHeuristic].map(
        (heuristic) => searchShortest(board, heuristic(board), AMPLE_STEPS).lowerBound,
      )
      expect(withTables).toBe(plain)
    }
  })

  it('gives up with a true lower bound when the steps run out', () => {
    const board = generateSliding({ rows: 4, seed: 'steps' })
    const [cut, whole] = [100, AMPLE_STEPS].map((steps) =>
      searchShortest(board, patternHeuristic(board), steps),
    )
    expect(cut.moves).toBeNull()
    expect(cut.lowerBound).toBeLessThan(whole.lowerBound)
    expect(whole.moves).toHaveLength(whole.lowerBound)
  })

  it('builds the tables of a shape once', () => {
    expect(patternHeuristic({ rows: 3, cols: 3 }) === patternHeuristic({ rows: 3, cols: 3 })).toBe(true)
  })
})
