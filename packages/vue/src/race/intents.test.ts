import { expect, it } from 'vitest'
import { areSameIntents } from './intents.js'

const moves = (move: unknown) => [{ type: 'move' as const, move }]

it('compares any game’s moves by all of their fields, in whatever order', () => {
  const move = { from: { row: 1, col: 2 }, path: [3, 4] }
  expect(areSameIntents(moves(move), moves({ path: [3, 4], from: { col: 2, row: 1 } }))).toBe(true)
  expect(areSameIntents(moves(move), moves({ ...move, from: { row: 2, col: 1 } }))).toBe(false)
  expect(areSameIntents(moves(move), moves({ ...move, path: [4, 3] }))).toBe(false)
})
