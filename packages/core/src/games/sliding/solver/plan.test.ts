import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { range } from '../../../game/range.js'
import { itInSweep, quickOr } from '../../../testing/sweep.js'
import { generateSliding } from '../shuffle.js'
import { solves } from '../testing/boards.oracle.js'
import { planSolution, type Budget } from './plan.js'
import { placeTopRowTileByTile } from './tile-by-tile.js'

vi.mock('./tile-by-tile.js', { spy: true })

const STARVED: Budget = { exactSteps: 0, boardWidth: 1, rowWidth: 1 }

describe('planSolution', () => {
  itInSweep('falls back to placing tile by tile when the beams get stuck', () => {
    const side = fc.integer({ min: 2, max: 10 })
    const property = fc.property(side, side, fc.nat(), (rows, cols, seed) => {
      const board = generateSliding({ rows, cols, seed })
      const { moves } = planSolution(board, STARVED)
      return solves(board, moves) && moves.every((tile, index) => tile !== moves[index + 1])
    })
    fc.assert(property, { seed: 3, numRuns: 10 })
    expect(placeTopRowTileByTile).toHaveBeenCalled()
  })

  it('solves a board on the narrowest beams', () => {
    const board = generateSliding({ rows: 7, seed: 1 })
    expect(solves(board, planSolution(board, STARVED).moves)).toBe(true)
  })

  it('stays near the shortest solution, with a bound below it, when the exact search is cut short', () => {
    for (const seed of range(quickOr(1, 5))) {
      const board = generateSliding({ rows: 4, seed })
      const exact = planSolution(board, { ...STARVED, exactSteps: 1e9 })
      const cut = planSolution(board, { ...STARVED, boardWidth: 2000 })
      expect(exact.moves).toHaveLength(exact.lowerBound)
      expect(solves(board, cut.moves)).toBe(true)
      expect(cut.lowerBound).toBeLessThanOrEqual(exact.moves.length)
      expect(cut.moves.length).toBeLessThanOrEqual(1.2 * exact.moves.length)
    }
  })
})
