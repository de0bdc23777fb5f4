import { expect, it } from 'vitest'
import { BOT_STRENGTHS } from '../../game/opponents.js'
import { createSession } from '../../game/session.js'
import { playSlidingBot } from './bot.js'
import { parseSliding } from './notation.js'
import { slidingCompletion, slidingRules } from './rules.js'
import { generateSliding } from './shuffle.js'

it.each([
  [2, 2],
  [3, 3],
  [2, 6],
  [5, 5],
])('the bot wins a %i×%i board at a human rate, sooner as it gets stronger', (rows, cols) => {
  const puzzle = generateSliding({ rows, cols, seed: 'bot' })
  const times = BOT_STRENGTHS.map((strength) => {
    const session = createSession(slidingRules, puzzle, { log: playSlidingBot(puzzle, strength) })
    expect(session.status).toBe('won')
    expect(session.state.moves / (session.elapsed() / 1000)).toBeLessThan(2)
    return session.elapsed()
  })
  expect(times).toEqual([...times].sort((a, b) => b - a))
})

it('measures progress by the distance that the tiles have covered, and never below zero', () => {
  const start = parseSliding('1 2 3/4 5 6/0 7 8')
  const boards = ['1 2 3/4 5 6/0 7 8', '1 2 3/4 5 6/7 0 8', '1 2 3/4 5 6/7 8 0', '1 2 3/0 5 6/4 7 8']
  expect(boards.map((text) => slidingCompletion(start, parseSliding(text)))).toEqual([0, 0.5, 1, 0])
})
