import { createSession, type Intent, type PuzzleError, type Session } from '@puzzle-widgets/core'
import { percentOf } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import type { RaceIntent, Racer, RoomView, Seat } from '@puzzle-widgets/core/internal/race'
import { computed, ref, shallowRef, triggerRef, watch } from 'vue'
import { toPuzzleError } from '../workers/useJob.js'
import { areSameIntents, intentsOf } from './intents.js'
import type { LoadedGames } from './loaded-games.js'
import type { Outbox } from './outbox.js'
import type { Connection } from './useConnection.js'
import type { Room } from './useRoom.js'

interface Attempt {
  race: string
  session: Session<unknown, unknown>
  /** How many of the session's actions the server has. */
  accepted: number
  /** `asked` lasts until the server's word is heard, in its reply or, if that is lost, in the room. */
  finish?: 'asked' | 'accepted'
}

interface Listeners {
  /** Takes the seat again, which brings the server's log. */
  resync(): Promise<void>
  onFinish(result: { place: number; elapsed: number }): void
  onError(error: PuzzleError): void
  /** Another window's moves have replaced some that were made here. */
  onOvertaken(): void
}

/** Fast play is sent in batches, to stay under the server's rate limit. */
const SEND_GAP_MS = 80
const RETRY_GAP_MS = 1000

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

const isStartOf = ({ session: { log } }: Attempt, other: Attempt) =>
  areSameIntents(intentsOf(log, 0, log.length), intentsOf(other.session.log, 0, log.length))

/** Replays the moves that a page left unsent, unless the server has had different ones since. */
function replayUnsent(own: Attempt, seat: Seat, outbox: Outbox): void {
  const unsent = outbox.read(seat)
  if (!unsent || !('intents' in unsent) || unsent.from > own.accepted) return
  const arrived = seat.log.slice(unsent.from)
  try {
    if (areSameIntents(unsent.intents.slice(0, arrived.length), arrived))
      unsent.intents.slice(arrived.length).forEach(own.session.act)
  } catch {
    // A damaged entry gives what it can.
  }
}

/** The player's own board. A move shows at once, and reaches the server as soon as the line allows. */
export function useRun(
  connection: Connection,
  room: Room,
  games: LoadedGames,
  outbox: Outbox,
  { resync, onFinish, onError, onOvertaken }: Listeners,
) {
  const attempt = shallowRef<Attempt>()
  const isRacing = computed(() => room.me.value?.status === 'playing' && room.view.value?.phase === 'racing')
  const isSolved = computed(() => attempt.value?.session.status === 'won')
  const isKept = ref(true)
  const lastIntent = shallowRef<RaceIntent>()
  let sending = false

  /** There is none during the countdown, or before the room's game has been downloaded. */
  function startAttempt({ settings, race }: RoomView, log: RaceIntent[]): Attempt | undefined {
    const game = games.readyFor(settings)?.view.game
    if (!game || race?.puzzle === undefined) return undefined
    const session = createSession(game.rules, race.puzzle)
    log.forEach(session.act)
    return { race: race.id, session, accepted: log.length }
  }

  /** Brings the outbox up to date with the attempt, or clears it if there is none. */
  function keepUnsent(): void {
    const [own, you, view] = [attempt.value, room.seat.value?.you, room.view.value]
    if (!you || !view) return
    const intents = own ? intentsOf(own.session.log, own.accepted, Infinity) : []
    const unsent = own && intents.length > 0 ? { from: own.accepted, intents } : undefined
    isKept.value = outbox.write({ you, room: view }, unsent)
  }

  const hasNews = ({ session, accepted, finish }: Attempt) =>
    accepted < session.log.length || (session.status === 'won' && finish !== 'accepted')

  async function sendNext(own: Attempt): Promise<void> {
    const { race, session, accepted: from } = own
    const intents = intentsOf(session.log, from, from + RACE_LIMITS.intentsPerMessage)
    if (intents.length > 0) {
      await connection.request('play', { race, from, intents })
      own.accepted = from + intents.length
      triggerRef(attempt)
      keepUnsent()
    } else {
      own.finish = 'asked'
      settle(own, await connection.request('finish', { race }))
    }
  }

  function settle(own: Attempt | undefined, { place, elapsed }: Pick<Racer, 'place' | 'elapsed'> = {}): void {
    if (own?.finish !== 'asked' || place === undefined || elapsed === undefined) return
    own.finish = 'accepted'
    triggerRef(attempt)
    onFinish({ place, elapsed })
  }
  watch(room.me, (me) => settle(attempt.value, me))

  async function recover(error: PuzzleError): Promise<void> {
    // These moves will never be taken, so the board goes back to what the server has.
    if (['invalid-move', 'invalid-message', 'too-many-moves', 'not-solved'].includes(error.code)) {
      attempt.value = undefined
      keepUnsent()
      onError(error)
    }
    await resync()
    await wait(RETRY_GAP_MS)
  }

  async function send(): Promise<void> {
    if (sending) return
    sending = true
    while (connection.link.value === 'online' && isRacing.value && attempt.value && hasNews(attempt.value)) {
      await sendNext(attempt.value).catch((thrown) => recover(toPuzzleError(thrown)))
      if (!isSolved.value) await wait(SEND_GAP_MS)
    }
    sending = false
  }

  // Moves made while the line was down are kept, unless another tab has played differently meanwhile.
  watch(
    [room.seat, () => room.seat.value && games.readyFor(room.seat.value.room.settings)],
    ([seat]) => {
      const own = attempt.value
      const theirs = seat && startAttempt(seat.room, seat.log)
      const logOf = ({ session }: Attempt) => intentsOf(session.log, 0, theirs?.accepted ?? 0)
      if (own && own.race === theirs?.race && areSameIntents(logOf(own), logOf(theirs)))
        own.accepted = theirs.accepted
      else {
        if (own && own.race === theirs?.race && !isStartOf(own, theirs)) onOvertaken()
        attempt.value = theirs
      }
      if (seat && attempt.value && !hasNews(attempt.value)) {
        replayUnsent(attempt.value, seat, outbox)
        triggerRef(attempt)
      }
      followRace()
      void send()
    },
    { flush: 'sync' },
  )

  connection.on('moved', ({ race, from, intents }) => {
    const own = attempt.value
    if (own?.race !== race || from < own.accepted) return
    if (!intents || from !== own.accepted || from !== own.session.log.length) return void resync()
    intents.forEach(own.session.act)
    own.accepted = own.session.log.length
    triggerRef(attempt)
  })

  function followRace(): void {
    const view = room.view.value
    if (view?.race?.id !== attempt.value?.race) attempt.value = view && startAttempt(view, [])
  }
  watch(room.view, followRace, { flush: 'sync' })

  const playable = computed(() => isRacing.value && !!attempt.value && !isSolved.value)
  const progress = computed(() => {
    const { settings, race } = room.view.value ?? {}
    const game = settings && games.readyFor(settings)?.view.game
    if (!isRacing.value || !attempt.value || !game) return undefined
    return percentOf(game.completion(attempt.value.session.state, race?.puzzle), false)
  })
  return {
    /** The server's figure for this board, without waiting for the server. */
    progress,
    /** Whether moves that are not yet sent would outlast a reload. */
    isKept,
    id: computed(() => attempt.value?.race),
    state: computed(() => attempt.value?.session.state),
    session: computed(() => attempt.value?.session),
    /** The latest one that was made in this window. */
    lastIntent,
    hasUnsent: computed(() => isRacing.value && !!attempt.value && hasNews(attempt.value)),
    playable,
    /** Solved here, and not yet accepted by the server. */
    isPending: computed(() => isRacing.value && isSolved.value),
    canUndo: computed(() => !!attempt.value?.session.canUndo),
    canRedo: computed(() => !!attempt.value?.session.canRedo),
    act(intent: Intent<unknown>): boolean {
      const at = Math.round(room.clock())
      if (!playable.value || !attempt.value?.session.append({ ...intent, at })) return false
      triggerRef(attempt)
      keepUnsent()
      void send()
      lastIntent.value = { ...intent } as RaceIntent
      return true
    },
  }
}
