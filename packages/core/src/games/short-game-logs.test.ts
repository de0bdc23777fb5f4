import { expect, it } from 'vitest'
import { createSession } from '../game/session.js'
import { readPinned } from '../testing/pinned-seeds.js'
import { GAMES } from './index.js'

// A save is a puzzle and its log, so every kind of move in these must keep its meaning.
it.each(readPinned('short-game-logs'))(
  'a stored game of $game still plays to its win',
  ({ game, puzzle }, log) => {
    const session = createSession(GAMES.find(({ name }) => name === game).rules, puzzle, { log })
    expect([session.status, session.log.length]).toEqual(['won', log.length])
  },
)
