import fc from 'fast-check'
import { solvedBoard } from './boards.oracle.js'

export const anySide = fc.integer({ min: 2, max: 10 })

/** Boards of every shape with their tiles in any order, so half of them cannot be solved. */
export const anyBoard = fc.tuple(anySide, anySide).chain(([rows, cols]) => {
  const { tiles } = solvedBoard(rows, cols)
  return fc
    .shuffledSubarray([...tiles], { minLength: tiles.length })
    .map((order) => ({ rows, cols, tiles: order }))
})
