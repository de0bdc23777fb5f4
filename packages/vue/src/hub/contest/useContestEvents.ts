import { dayNumberOf, movesIn } from '@puzzle-widgets/core/internal'
import { dailyStreak, MAX_NAME_LENGTH, parseRestDays } from '@puzzle-widgets/core/internal/records'
import { streakDays, writeResult } from '@puzzle-widgets/core/internal/saves'
import { shallowRef, watch, type Ref } from 'vue'
import type { CompleteEvent } from '../../game/events.js'
import type { RaceCompleteEvent } from '../../race/options.js'
import type { Race } from '../../race/useRace.js'
import { findAccount } from '../../storage/connect.js'
import type { Tile } from '../useTile.js'

/** Results are stored under it, so it must never change. */
const EDITION = 'server'

/** Gives a server's puzzle the events and the record that any daily puzzle has. */
export function useContestEvents(
  { room, run, download }: Race,
  tile: Tile,
  daysWon: (game: string) => number[],
  isStranger: Readonly<Ref<boolean>>,
) {
  const { callbacks, options } = tile
  const lastWin = shallowRef<CompleteEvent<unknown>>()

  function readAttempt() {
    const [view, session, game] = [room.view.value, run.session.value, download.game.value?.view.game]
    if (!view?.daily || !view.race || !session || !game) return undefined
    const moves = movesIn(game, session)
    return { ...view.race, game, session, moves, daily: view.daily, difficulty: view.settings.difficulty }
  }

  function streakAfter(game: string, wonOn?: string): number | undefined {
    const { wins, restDays } = tile.streakSource.value
    const days = [...streakDays(wins, [game]), ...daysWon(game), ...(wonOn ? [dayNumberOf(wonOn)] : [])]
    // A calendar that fails has been reported by the hub.
    return tile.streak.value.error
      ? undefined
      : dailyStreak(days, tile.today.value, parseRestDays(restDays)).current
  }

  function end(outcome: 'won' | 'lost', finish?: RaceCompleteEvent): void {
    const attempt = readAttempt()
    if (!attempt) return
    const { id, game, puzzle, session, moves, daily, difficulty } = attempt
    // A stranger's ending is on the server, and must not be filed under the page's user.
    const isOwn = !isStranger.value
    const { userName } = options.value
    const userId = isOwn ? options.value.userId : undefined
    const elapsed = finish?.elapsed ?? Math.round(Math.min(room.clock(), attempt.deadline))
    const figures = {
      id,
      game: game.name,
      daily,
      difficulty,
      elapsed,
      moves,
      hints: 0,
      mistakes: session.mistakes,
      assisted: false,
    }
    const account = findAccount(options.value)
    const name = userName?.slice(0, MAX_NAME_LENGTH)
    const result = { ...game.category(puzzle), ...figures, outcome, name, edition: EDITION, at: Date.now() }
    if (account && isOwn) writeResult(account, `${EDITION}/${outcome}`, result)

    const streak = streakAfter(game.name, finish && daily)
    const ending = {
      ...figures,
      puzzle,
      streak,
      userId,
      log: [...session.log],
      contest: { place: finish?.place },
    }
    if (isOwn) tile.submit({ ...ending, outcome })
    if (finish) callbacks.onComplete?.((lastWin.value = ending))
    callbacks.onEnd?.({ ...ending, outcome })
  }

  watch(
    run.lastIntent,
    (intent) => {
      const attempt = readAttempt()
      if (!attempt || !intent) return
      const { game, puzzle, session, moves } = attempt
      if (session.log.length === 1) callbacks.onStart?.({ game: game.name, puzzle })
      callbacks.onMove?.({
        ...intent,
        game: game.name,
        status: session.status,
        moves,
        elapsed: session.elapsed(),
      })
    },
    { flush: 'sync' },
  )
  watch(
    [() => room.view.value?.race?.id, () => room.me.value?.status],
    ([id, status], [idBefore, before]) => {
      const isTimeUp = room.clock() >= (room.view.value?.race?.deadline ?? Infinity)
      if (id === idBefore && before === 'playing' && status === 'out' && isTimeUp) end('lost')
    },
  )

  return { end, lastWin }
}
