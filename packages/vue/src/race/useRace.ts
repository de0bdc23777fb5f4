import type { PuzzleError } from '@puzzle-widgets/core'
import type { Seat } from '@puzzle-widgets/core/internal/race'
import { computed, onScopeDispose, ref, shallowRef, watch, type Component } from 'vue'
import { createContext } from '../browser/context.js'
import { setUpCard } from '../card/setUpCard.js'
import type { GameEntry } from '../card/view.js'
import type { AppChoices } from '../game/app-choices.js'
import { useMessage } from '../game/board-context.js'
import { useOptionError } from '../game/useOptionError.js'
import { listGamesOrBuiltIn } from '../games/app-games.js'
import { useRaceText } from '../messages/race.js'
import { checkAppearanceProps } from '../theme/appearance.js'
import { toPuzzleError } from '../workers/useJob.js'
import { createLoadedGames, type LoadedGames } from './loaded-games.js'
import {
  checkConnectionProps,
  type ConnectionProps,
  type RaceCompleteEvent,
  type RaceEmits,
} from './options.js'
import { createOutbox, type Departure } from './outbox.js'
import { useConnection } from './useConnection.js'
import { useDeparture } from './useDeparture.js'
import { useDownload } from './useDownload.js'
import { useGuest } from './useGuest.js'
import { useOfferedGames } from './useOfferedGames.js'
import { useRaceClock } from './useRaceClock.js'
import { useRoom } from './useRoom.js'
import { useRun } from './useRun.js'
import { rejoin, withWholeLog } from './seats.js'

export type Race = ReturnType<typeof createRace>

const context = createContext<Race>('a race card')

export const useRace = context.use
export const provideRace: typeof createRace = (...setup) => context.provide(createRace(...setup))

interface RaceParts {
  onComplete(event: RaceCompleteEvent): void
  onError(error: PuzzleError): void
  /** The player has given up in this window, and is still in their seat. */
  onGiveUp?(): void
  /** By default, the app's games. */
  listed?(): readonly GameEntry[]
  validate?(games: LoadedGames, appChoices?: AppChoices): void
}

/** A race card's listeners, as its events. */
export const emitting = (emit: RaceEmits): RaceParts => ({
  onComplete: (event) => emit('complete', event),
  onError: (error) => emit('error', error),
})

/** All that the race, the leaderboard and the hub's contest share: who the player is, the line, the room and the board. */
function createRace(props: ConnectionProps, { onComplete, onError, onGiveUp, listed, validate }: RaceParts) {
  const { options, language, focus } = setUpCard(() => props)
  const t = useRaceText(language)
  const { message, say } = useMessage()
  const failure = shallowRef<{ error: PuzzleError; retry?(): void }>()
  const busy = ref(false)
  const missed = ref<'tooLate' | 'endedAway'>()
  const outbox = createOutbox(() => options.value.store !== false)
  const games = createLoadedGames(listed ?? (() => listGamesOrBuiltIn(options.value)), language)

  const optionError = useOptionError(() => {
    checkAppearanceProps(options.value)
    checkConnectionProps(options.value)
    validate?.(games, options.value.appChoices)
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
    () => connection.welcome.value?.games,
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

  const ownRace = () =>
    room.me.value?.status === 'playing' ? { id: run.id.value, isSolved: run.isPending.value } : undefined

  /** Takes a seat, and notes whether the race that the player was in has ended without them. */
  function sitDown(seat: Seat, wasIn?: ReturnType<typeof ownRace>): void {
    const hadUnsent = outbox.dropEarlier(seat)
    room.sit(seat)
    const hasEnded = wasIn?.id && (wasIn.id !== seat.room.race?.id || room.me.value?.status === 'out')
    if (hadUnsent || hasEnded) missed.value = wasIn?.isSolved ? 'tooLate' : 'endedAway'
  }

  async function resync(): Promise<void> {
    const view = room.view.value
    if (!view) return
    // Noted first, since news of the room can overtake the reply.
    const wasIn = ownRace()
    try {
      const seat = await withWholeLog(connection, await rejoin(connection, view))
      if (room.view.value?.code === view.code) sitDown(seat, wasIn)
    } catch (thrown) {
      const error = toPuzzleError(thrown)
      if (['room-not-found', 'room-full', 'unavailable-game'].includes(error.code)) room.stand()
      report(error)
    }
  }

  const sit = (take: () => Promise<Seat | null>) =>
    attempt(async () => {
      const seat = await takeSeat(take)
      if (seat) sitDown(await withWholeLog(connection, seat))
    })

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
    onOvertaken: () => say(() => t('out-of-step'), 'error'),
    onFinish(result) {
      const view = room.view.value
      if (view) onComplete({ game: view.settings.game, room: view.code, daily: view.daily, ...result })
    },
  })

  // Another user must not be seated in this one's room. The server has the last word on who that is.
  watch(
    [connection.user, () => connection.welcome.value?.you],
    ([user, you], [lastUser, lastYou]) => {
      if (user === lastUser && (you === lastYou || !lastYou)) return
      leftOffline.value = undefined
      room.stand()
    },
    { flush: 'sync' },
  )
  watch(connection.link, (link) => link === 'online' && resync())
  watch(
    () => room.view.value?.code,
    (code) => {
      missed.value = undefined
      if (code) message.value = failure.value = undefined
    },
    { flush: 'sync' },
  )
  watch(run.lastIntent, () => (failure.value = undefined))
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
    outbox,
    leftOffline,
    /** How the player's last race ended, if they were not there for it. */
    missed,
    /** The question whether to give up the race, for another room or for none. */
    leaving: shallowRef<{ code: string; answer(mayLeave: boolean): void }>(),
    resync,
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
    giveUp: () =>
      depart('give-up', () =>
        connection.request('giveUp', { race: run.id.value ?? '' }).then(onGiveUp, (error: PuzzleError) => {
          if (error.code === 'connection-failed') onGiveUp?.()
          throw error
        }),
      ),
    sit,
    /** For a seat that the player has asked for. It goes to whoever is signed in by now. */
    sitAsUser: (take: () => Promise<Seat | null>) => sit(() => connection.confirmUser().then(take)),
  }
}
