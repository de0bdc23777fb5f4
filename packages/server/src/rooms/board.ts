import { createSession, PuzzleError, slidingRules, sudokuRules } from '@puzzle-widgets/core'
import type { Intent, Rules } from '@puzzle-widgets/core'
import { percentOf, slidingBasics, sudokuBasics, type RaceIntent } from '@puzzle-widgets/core/internal'
import type { Puzzle } from './room.js'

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

function boardOf<Start, State, Move>(
  rules: Rules<Start, State, Move>,
  puzzle: Start,
  completion: (state: State) => number,
): Board {
  const session = createSession(rules, puzzle)

  function faultOf(intent: RaceIntent): string | undefined {
    try {
      // The rules check the shape of a move themselves, so one of the other game's is refused.
      return session.act(intent as Intent<Move>) ? undefined : 'It changes nothing.'
    } catch (error) {
      if (error instanceof PuzzleError) return error.message
      throw error
    }
  }

  return {
    get moves() {
      return session.log.length
    },
    get solved() {
      return session.status === 'won'
    },
    progress: () => percentOf(completion(session.state), false),
    play(intents) {
      intents.forEach((intent, index) => {
        const fault = faultOf(intent)
        if (fault)
          throw new PuzzleError('invalid-move', `Intent ${index + 1} was refused. ${fault}`, { index })
      })
    },
  }
}

export function replayBoard(puzzle: Puzzle, log: readonly RaceIntent[]): Board {
  const board =
    'cells' in puzzle
      ? boardOf(sudokuRules, puzzle, (state) => sudokuBasics.completion(state, puzzle))
      : boardOf(slidingRules, puzzle, (state) => slidingBasics.completion(state, puzzle))
  board.play(log)
  return board
}
