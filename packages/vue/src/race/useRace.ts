import type { PuzzleError } from '@puzzle-widgets/core'
import type { Seat } from '@puzzle-widgets/core/internal/race'
import { computed, onScopeDispose, ref, shallowRef, watch, type Component } from 'vue'
import { createContext } from '../browser/context.js'
import { setUpCard } from '../card/setUpCard.js'
import type { AppChoices } from '../game/app-choices.js'
import { contentKey } from '../game/options.js'
import { useMessage } from '../game/board-context.js'
import { useOptionError } from '../game/useOptionError.js'
import { listGamesOrBuiltIn } from '../games/app-games.js'
import { useRaceText } from '../messages/race.js'
import { checkAppearanceProps } from '../theme/appearance.js'
import { toPuzzleError } from '../workers/useJob.js'
import { createLoadedGames, type LoadedGames } from './loaded-games.js'
import { checkConnectionProps, type ConnectionProps, type RaceEmits } from './options.js'
import { createOutbox, type Departure } from './outbox.js'
import { useConnection } from './useConnection.js'
import { useDeparture } from './useDeparture.js'
import { useDownload } from './useDownload.js'
import { useGuest } from './useGuest.js'
import { useOfferedGames } from './useOfferedGames.js'
import { useRaceClock } from './useRaceClock.js'
import { useRoom } from './useRoom.js'
import { useRun } from './useRun.js'

export type Race = ReturnType<typeof createRace>

const context = createContext<Race>('a race card')

export const useRace = context.use
export const provideRace: typeof createRace = (...setup) => context.provide(createRace(...setup))

/** Whom a token names. Only the server verifies it. */
function holderOf(token: unknown): unknown {
  try {
    const { sub, team } = JSON.parse(atob(String(token).split('.')[1].replace(/-/g, '+').replace(/_/g, '/')))
    return [sub, team]
  } catch {
    return undefined
  }
}

/** All that the race and the leaderboard share: who the player is, the line, the room and the board. */
function createRace(
  props: ConnectionProps,
  emit: RaceEmits,
  validateMore?: (games: LoadedGames, appChoices?: AppChoices) => void,
) {
  const { options, language, focus } = setUpCard(() => props)
  const t = useRaceText(language)
  const { message, say } = useMessage()
  const failure = shallowRef<{ error: PuzzleError; retry?(): void }>()
  const busy = ref(false)
  const outbox = createOutbox(() => options.value.store !== false)
  const games = createLoadedGames(() => listGamesOrBuiltIn(options.value), language)
  const onError = (error: PuzzleError) => emit('error', error)

  const optionError = useOptionError(() => {
    checkAppearanceProps(options.value)
    checkConnectionProps(options.value)
    validateMore?.(games, options.value.appChoices)
  }, onError)
  const guest = useGuest(() => options.value)
  const connection = useConnection(
    () => {
      const { server, token, userId } = options.value
      if (optionError.value) return undefined
      if (token) return { server, token, userId }
      return guest.credentials.value && { server, guest: guest.credentials.value }
    },
    (): boolean => !!room.view.value,
    onError,
  )
  const { offered, error: offerError } = useOfferedGames(
    games.names,
    connection.games,
    () => options.value.game,
    onError,
  )
  const isOnline = computed(() => connection.link.value === 'online')
  const blocker = computed(() => optionError.value ?? connection.refusal.value ?? offerError.value)
  const room = useRoom(connection, () => say(() => t('closed')))
  const download = useDownload(games, () => room.view.value?.settings, onError)
  const { owed: leftOffline, leaveUntold, takeSeat } = useDeparture(connection, room, outbox)

  function report(error: PuzzleError, retry?: () => void): void {
    // The state of the line is on show already.
    if (error.code === 'connection-failed') return
    failure.value = { error, retry }
    onError(error)
  }

  /** Runs what the player asked for, and shows why if the server says no. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    failure.value = undefined
    busy.value = true
    await work().catch((thrown) => report(toPuzzleError(thrown)))
    busy.value = false
  }

  async function resync(): Promise<void> {
    const code = room.view.value?.code
    if (!code) return
    try {
      const seat = await connection.request('join', { code })
      if (room.view.value?.code === code) room.sit(seat)
    } catch (thrown) {
      const error = toPuzzleError(thrown)
      if (['room-not-found', 'room-full', 'unavailable-game'].includes(error.code)) room.stand()
      report(error)
    }
  }

  /** Without a line the server cannot be told, but the player must not be held in the room for that. */
  const depart = (departure: Departure, tell: () => Promise<unknown>) =>
    attempt(() =>
      tell().catch((error: PuzzleError) => {
        if (error.code !== 'connection-failed') throw error
        leaveUntold(departure)
        message.value = undefined
      }),
    )

  const run = useRun(connection, room, games, outbox, {
    resync,
    onError: report,
    onFinish(result) {
      const view = room.view.value
      if (view) emit('complete', { game: view.settings.game, room: view.code, daily: view.daily, ...result })
    },
  })

  // Another user or team must not be seated in this one's room. A renewed token keeps its user.
  watch(
    () =>
      contentKey([
        options.value.server,
        options.value.userId,
        guest.credentials.value?.name,
        holderOf(options.value.token),
      ]),
    () => {
      leftOffline.value = undefined
      room.stand()
    },
  )
  watch(connection.link, (link) => link === 'online' && resync())
  watch(
    () => room.view.value?.code,
    (code) => {
      if (code) message.value = failure.value = undefined
    },
    { flush: 'sync' },
  )
  onScopeDispose(room.stand)

  return {
    options,
    language,
    focus,
    t,
    guest,
    connection,
    games,
    offered,
    room,
    /** Of the room's game. */
    download,
    run,
    clock: useRaceClock(room, resync),
    isOnline,
    /** Whether the server can be asked about the offered games. */
    canAsk: computed(() => isOnline.value && !blocker.value),
    /** What keeps the card from working at all. */
    blocker,
    failure,
    leftOffline,
    message,
    /** What the board has to show under the message. */
    note: shallowRef<Component>(),
    busy,
    say,
    onError,
    report,
    attempt,
    async leave(): Promise<void> {
      await depart('leave', () => connection.request('leave', {}))
      room.stand()
      message.value = undefined
    },
    giveUp: () => depart('give-up', () => connection.request('giveUp', { race: run.id.value ?? '' })),
    sit: (take: () => Promise<Seat | null>) =>
      attempt(async () => {
        const seat = await takeSeat(take)
        if (seat) room.sit(seat)
      }),
  }
}
