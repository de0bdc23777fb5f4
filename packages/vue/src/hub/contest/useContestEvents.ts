import { dayNumberOf, movesIn } from '@puzzle-widgets/core/internal'
import { dailyStreak, MAX_NAME_LENGTH, parseRestDays } from '@puzzle-widgets/core/internal/records'
import { streakDays, writeResult } from '@puzzle-widgets/core/internal/saves'
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { CompleteEvent } from '../../game/events.js'
import { endingTakers } from '../../race/hub-endings.js'
import type { RaceCompleteEvent } from '../../race/options.js'
import type { Race } from '../../race/useRace.js'
import { findAccount } from '../../storage/connect.js'
import type { Tile } from '../useTile.js'

/** Results are stored under it, so it must never change. */
const EDITION = 'server'

function readAttempt({ room, run, download }: Race) {
  const [view, session, game] = [room.view.value, run.session.value, download.game.value?.view.game]
  if (!view?.daily || !view.race || !session || !game) return undefined
  const moves = movesIn(game, session)
  return { ...view.race, game, session, moves, daily: view.daily, difficulty: view.settings.difficulty }
}

/** Gives a server's puzzle the events and the record that any daily puzzle has. */
export function useContestEvents(
  race: Race,
  tile: Tile,
  daysWon: (game: string) => number[],
  isStranger: Readonly<Ref<boolean>>,
) {
  const { room, run } = race
  const { callbacks, options } = tile
  const lastWin = shallowRef<CompleteEvent<unknown>>()
  /** A hub and a leaderboard may both send a finish that a reload has left over. */
  const endedIds = new Set<string>()

  function streakAfter(game: string, wonOn?: string): number | undefined {
    const { wins, restDays } = tile.streakSource.value
    const days = [...streakDays(wins, [game]), ...daysWon(game), ...(wonOn ? [dayNumberOf(wonOn)] : [])]
    // A calendar that fails has been reported by the hub.
    return tile.streak.value.error
      ? undefined
      : dailyStreak(days, tile.today.value, parseRestDays(restDays)).current
  }

  /** `playedIn` is the card that has the board. Without `finish`, the attempt is lost. */
  function end(playedIn: Race, finish?: RaceCompleteEvent): void {
    const attempt = readAttempt(playedIn)
    if (!attempt || endedIds.has(attempt.id)) return
    endedIds.add(attempt.id)
    const outcome = finish ? ('won' as const) : ('lost' as const)
    const { id, game, puzzle, session, moves, daily, difficulty } = attempt
    // A stranger's ending is on the server, and must not be filed under the page's user.
    const isOwn = !isStranger.value
    const { userName } = options.value
    const userId = isOwn ? options.value.userId : undefined
    const elapsed = finish?.elapsed ?? Math.round(Math.min(playedIn.room.clock(), attempt.deadline))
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

  function takeEnding(other: Race, finish?: RaceCompleteEvent): boolean {
    const isOurs =
      other.options.value.server === race.options.value.server &&
      other.room.seat.value?.you === race.connection.welcome.value?.you &&
      race.offered.value.includes(other.room.view.value?.settings.game ?? '')
    if (isOurs) end(other, finish)
    return isOurs
  }

  endingTakers.add(takeEnding)
  onScopeDispose(() => endingTakers.delete(takeEnding))
  watch(
    run.lastIntent,
    (intent) => {
      const attempt = readAttempt(race)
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
      if (id === idBefore && before === 'playing' && status === 'out' && isTimeUp) end(race)
    },
  )

  return { end, lastWin }
}
