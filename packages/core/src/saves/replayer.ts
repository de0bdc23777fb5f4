// Plays a slot's stored games by the rules of one board, and remembers those that turn out to be damaged.

import { isOver } from '../game/progress.js'
import { hasEnded, logOf, type Game } from './folder.js'
import type { Board, GameInPlay } from './game-in-play.js'
import type { Journal } from './journal.js'
import { findLines, type Line } from './lines.js'

export function openReplayer(board: Board) {
  /** Keys that could not be read, and the paths of games that could not be played. They are never deleted. */
  const damaged = new Set<string>()

  /** Nothing if the game cannot be played. */
  function resume(game: Game, line = findLines(game).main): GameInPlay | undefined {
    try {
      return board.resume(logOf(game, line.names))
    } catch {
      return void damaged.add(game.path)
    }
  }

  /** Spares a long game its replay when another tab has only made one more move. Otherwise it gives nothing. */
  function extend(game: Game, { heads }: Line, own: Journal): GameInPlay | undefined {
    const [shown, last] = [board.current(), game.actions.get(heads[0])]
    const isNext = heads.length === 1 && `${last?.after}` === `${own.heads}` && !last?.ends
    if (!shown || !isNext || game.start.revision !== own.start.revision) return undefined
    try {
      shown.session.append(logOf(game, heads).log[0])
      return shown
    } catch {
      return undefined
    }
  }

  /** An unfinished game that the player could go to, or another line of play in the game that `own` writes. */
  function findOther(games: Game[], own?: Journal): { game: Game; line: Line } | undefined {
    const lines = games.flatMap((game) => {
      const { main, apart } = findLines(game, game.path === own?.path ? own.heads : [])
      return (game.path === own?.path ? apart : [main]).map((line) => ({ game, line }))
    })
    return lines.find(({ game, line }) => !hasEnded(game) && resume(game, line)?.session.status === 'playing')
  }

  /** Whether a game is untouched or over. A damaged one is neither. */
  const isSpent = (game: Game) => !game.actions.size || isOver(resume(game)?.session.status ?? 'playing')

  return { damaged, resume, extend, findOther, isSpent }
}
