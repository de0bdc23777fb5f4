// Plays a posted log, and holds the posted outcome and figures to it.

import type { GameDefinition } from '../game/definition.js'
import { quote } from '../game/options.js'
import { isOver } from '../game/progress.js'
import type { Action } from '../game/rules.js'
import { createSession, movesIn, type Session } from '../game/session.js'
import { resultRulesOf } from '../games/result-rules.js'
import { isCount } from '../records/format.js'
import type { Ending } from './read-ending.js'
import { tooLarge, wrongField } from './refusal.js'

export type Replayed = Session<unknown, unknown>

const ACTIONS = ['move', 'undo', 'redo', 'hint', 'reveal']
/** What hints note on a board piles up, and makes each later move cost more. */
const MOST_HINT_MOVES = 2000

function readAction(game: GameDefinition, given: unknown, index: number): Action<unknown> {
  const { type, at, move } = Object(given)
  if (!ACTIONS.includes(type)) throw wrongField('malformed', `log[${index}].type`, type, ACTIONS.join(', '))
  if (!isCount(at)) throw wrongField('malformed', `log[${index}].at`, at, 'whole milliseconds')
  return type === 'move' ? { type, at, move: game.parseMove(move) } : { type, at }
}

/**
 * A payload says neither how its mistakes were judged nor how many were allowed. So either way of judging
 * that gives its count is right, and a lost game had that count as its limit.
 */
function play(game: GameDefinition, puzzle: unknown, { log: posted, mistakes, outcome }: Ending): Replayed {
  const log = Array.from(posted, (action, index) => readAction(game, action, index))
  const hintMoves = log.filter((action) => action.type === 'move' && game.race?.forbids?.(action.move))
  if (hintMoves.length > MOST_HINT_MOVES) throw tooLarge(MOST_HINT_MOVES, 'notes from hints')
  const options = { log, maxMistakes: (outcome === 'lost' && mistakes) || undefined }
  const start = resultRulesOf(game)?.strictStart
  try {
    const session = createSession(game.rules, puzzle, options)
    if (session.mistakes === mistakes || !start) return session
  } catch (error) {
    // Judged this way, the game may have reached its limit before the end of the log.
    if (!start || !options.maxMistakes) throw error
  }
  return createSession({ ...game.rules, start }, puzzle, options)
}

export function replayEnding(game: GameDefinition, puzzle: unknown, ending: Ending): Replayed {
  const session = play(game, puzzle, ending)
  const { status, log, hints, mistakes } = session
  if (status !== ending.outcome) {
    const found = isOver(status)
      ? `${status}, which its log gives`
      : 'none, since its log does not end the game'
    throw wrongField('wrong-outcome', 'outcome', ending.outcome, found)
  }

  const figures = {
    elapsed: log.at(-1)?.at,
    moves: movesIn(game, session),
    hints,
    mistakes,
    // Only the player's own store knows of an earlier try.
    assisted: hints > 0 || ending.assisted,
  }
  for (const [name, value] of Object.entries(figures)) {
    const posted = ending[name as keyof typeof figures]
    if (posted !== value)
      throw wrongField('wrong-figure', name, posted, `${quote(value)}, which its log gives`)
  }
  return session
}
