import { MS_PER_MOVE, paceMoves } from '../../game/bot.js'
import type { BotStrength } from '../../game/opponents.js'
import { createRandom } from '../../game/random.js'
import type { Action } from '../../game/rules.js'
import type { SlidingPuzzle } from './board.js'
import { slidingRules } from './rules.js'
import { solveSliding } from './solve.js'

/** Going straight on takes less thought than turning. */
const STRAIGHT_EFFORT = 0.4

/** The bot's game: the solver's path at a human rate. A board and strength always give the same. */
export function playSlidingBot(puzzle: SlidingPuzzle, strength: BotStrength): Action<number>[] {
  let state = slidingRules.start(puzzle)
  const thoughts = solveSliding(puzzle).moves.map((move) => {
    const { direction } = state
    state = slidingRules.apply(state, move)
    return { move, effort: state.direction === direction ? STRAIGHT_EFFORT : 1 }
  })
  const random = createRandom(`bot:${strength}:${puzzle.tiles}`)
  return paceMoves(thoughts, thoughts.length * MS_PER_MOVE[strength], random)
}
