import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import type { SlidingPuzzle } from '../board.js'
import { generateSliding } from '../shuffle.js'
import { boardsByDepth, replay } from '../testing/boards.oracle.js'
import { placeTopRowTileByTile } from './tile-by-tile.js'

function expectTopRowPlaced(board: SlidingPuzzle): void {
  const after = replay(board, placeTopRowTileByTile(board))
  expect(after?.tiles.slice(0, board.cols)).toEqual(range(board.cols, 1))
}

describe('placeTopRowTileByTile', () => {
  it('places the row on every board of the tightest shape', () => {
    boardsByDepth(3, 2).flat().forEach(expectTopRowPlaced)
  })

  it.each(range(9, 2))('places a row of %i on three rows and on more', (cols) => {
    for (const rows of [3, 5]) expectTopRowPlaced(generateSliding({ rows, cols, seed: cols }))
  })

  it('swaps the last two tiles of a row, with the gap shut in beside them', () => {
    expectTopRowPlaced({ rows: 3, cols: 4, tiles: [1, 2, 4, 3, 5, 6, 7, 8, 9, 11, 10, 0] })
    expectTopRowPlaced({ rows: 3, cols: 4, tiles: [1, 2, 0, 3, 5, 6, 7, 4, 9, 10, 11, 8] })
  })
})
