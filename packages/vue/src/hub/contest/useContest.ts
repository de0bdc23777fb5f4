import { dayNumberOf } from '@puzzle-widgets/core/internal'
import type { Attempt } from '@puzzle-widgets/core/internal/race'
import { readDayList } from '@puzzle-widgets/core/internal/records'
import { computed, watch } from 'vue'
import { createContext } from '../../browser/context.js'
import type { ConnectionProps, RaceCompleteEvent } from '../../race/options.js'
import { useLiveTable } from '../../race/useLiveTable.js'
import { provideRace } from '../../race/useRace.js'
import type { Tile } from '../useTile.js'
import { useContestEvents } from './useContestEvents.js'
import { useStranger } from './useStranger.js'

const STATUS = { waiting: 'new', playing: 'playing', finished: 'won', out: 'lost' } as const

const ALL_BUT_FINISHED = 99

const context = createContext<ReturnType<typeof createContest>>('a hub with a server')

export const useContest = context.use
export const provideContest: typeof createContest = (...setup) => context.provide(createContest(...setup))

/** The player's day on the server. It outlives the dialog, so moves that are not yet sent are sent all the same. */
function createContest(props: ConnectionProps, tile: Tile) {
  const race = provideRace(props, {
    listed: () => tile.listed.value.map(({ entry }) => entry),
    onComplete: (finish: RaceCompleteEvent): void => events.end(race, finish),
    onGiveUp: (): void => events.end(race),
    onError: tile.report,
  })
  const { connection, room, run, offered, canAsk, outbox, leftOffline, sit } = race
  const { table: day, refresh } = useLiveTable(
    race,
    () => ({ games: offered.value }),
    (question) => connection.request('today', question),
  )
  connection.on('attempt', (news) => {
    const known = day.value
    const isReplaced = ({ settings, date }: Attempt) =>
      settings.game === news.settings.game && date === news.date
    // An attempt from before midnight makes way for today's as it ends, which only the server can tell.
    if (!known || news.date !== known.date) refresh()
    else day.value = { ...known, attempts: known.attempts.map((one) => (isReplaced(one) ? news : one)) }
  })

  const seatedGame = computed(() => room.view.value?.settings.game)

  /** The room that the player sits in is more recent than the day's list. */
  function attemptAt(game: string): Attempt | undefined {
    const listed = day.value?.attempts.find(({ settings }) => settings.game === game)
    const me = room.me.value
    if (!listed || !me || game !== seatedGame.value || listed.date !== room.view.value?.daily) return listed
    return {
      ...listed,
      status: STATUS[me.status],
      progress: run.progress.value ?? me.progress,
      elapsed: me.elapsed,
    }
  }

  function daysWon(game: string): number[] {
    const attempt = attemptAt(game)
    const latest = attempt?.status === 'won' ? [dayNumberOf(attempt.date)] : []
    return [...readDayList(day.value?.wins[game]), ...latest]
  }

  const isStranger = useStranger(() => tile.options.value.userId, connection)
  const events = useContestEvents(race, tile, daysWon, isStranger)

  /** Whether this browser may hold moves, a finish or a giving up that the server lacks. */
  function hasUnsent({ status, progress, code = '' }: Attempt): boolean {
    const isKept =
      outbox.has(connection.welcome.value?.you ?? '', code) || leftOffline.value?.room.code === code
    return status === 'playing' && (isKept || progress === ALL_BUT_FINISHED)
  }

  // The server's clock is running, so that is sent without waiting for the dialog.
  watch([canAsk, tile.isOpen, () => !!day.value], ([can, isOpen]) => {
    const attempt = can && !isOpen && day.value?.attempts.find(hasUnsent)
    if (!attempt || attempt.settings.game === seatedGame.value) return
    void sit(() => connection.request('daily', { game: attempt.settings.game, date: attempt.date }))
  })

  return { race, day, seatedGame, attemptAt, daysWon, isStranger, lastWin: events.lastWin }
}
