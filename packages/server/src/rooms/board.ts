import { createSession, PuzzleError, type GameDefinition } from '@puzzle-widgets/core'
import { percentOf } from '@puzzle-widgets/core/internal'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'

/** One player's game, whichever kind it is. */
export interface Board {
  /** How many intents it has taken. */
  readonly moves: number
  readonly solved: boolean
  /** 0 to 99, since only an accepted finish makes it 100. */
  progress(): number
  /** Throws at the first intent that is illegal or idle, having taken those before it. */
  play(intents: readonly RaceIntent[]): void
}

export function replayBoard(game: GameDefinition, puzzle: unknown, log: readonly RaceIntent[]): Board {
  const session = createSession(game.rules, puzzle)

  function faultOf(intent: RaceIntent): string | undefined {
    try {
      return session.act(intent) ? undefined : 'It changes nothing.'
    } catch (error) {
      if (error instanceof PuzzleError) return error.message
      throw error
    }
  }

  const board: Board = {
    get moves() {
      return session.log.length
    },
    get solved() {
      return session.status === 'won'
    },
    progress: () => percentOf(game.completion(session.state, puzzle), false),
    play(intents) {
      intents.forEach((intent, index) => {
        const fault = faultOf(intent)
        if (fault)
          throw new PuzzleError('invalid-move', `Intent ${index + 1} was refused. ${fault}`, { index })
      })
    },
  }
  board.play(log)
  return board
}
