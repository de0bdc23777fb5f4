// A player's board is worked out from their log once, and then kept. All of it happens outside any transaction.

import { PuzzleError, type GameDefinition } from '@puzzle-widgets/core'
import { advance, percentOf, startProgress, type Progress } from '@puzzle-widgets/core/internal'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { gameNamed } from '../games.js'
import { readLog } from './log.js'
import type { Board } from './play.js'
import type { Race, Room, Run } from './room.js'

/** How long moves are played before other players get a turn. */
const SLICE_MS = 1

export const boardKey = (race: string, player: string): string => `${race} ${player}`

export const isSolved = ({ position }: Board): boolean => position.status === 'won'

/** 0 to 99, since only an accepted finish makes it 100. */
export const progressOf = ({ game, puzzle, position }: Board): number =>
  percentOf(game.completion(position.state, puzzle), false)

function step(game: GameDefinition, position: Progress<unknown>, intent: RaceIntent, index: number) {
  let fault = 'It changes nothing.'
  try {
    const next = advance(game.rules, position, intent)
    if (next !== position) return next
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error
    fault = error.message
  }
  throw new PuzzleError('invalid-move', `Intent ${index + 1} was refused. ${fault}`, { index })
}

/** Throws at the first intent that is illegal or idle. */
export async function playOn(
  { pace }: Context,
  player: string,
  board: Board,
  intents: readonly RaceIntent[],
): Promise<Board> {
  let { position } = board
  let index = 0
  function playSlice(): void {
    const until = performance.now() + SLICE_MS
    do position = step(board.game, position, intents[index], index)
    while (++index < intents.length && performance.now() < until)
  }
  while (index < intents.length) {
    if (index > 0) await pace.sockets.pause(player)
    pace.sockets.timed(player, playSlice)
  }
  return { ...board, position, moves: board.moves + intents.length }
}

/** The board after all of the player's stored moves. Only those that this instance has not seen are played. */
export async function storedBoard(
  context: Context,
  player: string,
  { room, race, run }: { room: Room; race: Race; run: Run },
): Promise<Board> {
  const { boards } = context.caches
  const key = boardKey(race.id, player)
  const game = gameNamed(context.config.games, room.settings.game)
  const { puzzle } = race
  let board = boards.get(key) ?? { game, puzzle, position: startProgress(game.rules.start(puzzle)), moves: 0 }
  while (board.moves < run.moves) {
    await context.pace.sockets.pause(player)
    const page = await readLog(context, context.database.queries, room.id, player, board.moves)
    if (page.length === 0) throw new PuzzleError('not-racing', 'That race is over.')
    board = await playOn(context, player, board, page)
  }
  boards.set(key, board)
  return board
}
