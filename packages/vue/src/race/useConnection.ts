import { PuzzleError } from '@puzzle-widgets/core'
import {
  RACE_PATH,
  RACE_PROTOCOL,
  type Credentials,
  type RaceEvents,
  type RaceReply,
  type RaceRequests,
  type Refusal,
  type Welcome,
} from '@puzzle-widgets/core/internal/race'
import { io, type Socket } from 'socket.io-client'
import { computed, nextTick, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { useListener, whenMounted } from '../browser/lifecycle.js'
import { contentKey } from '../game/options.js'
import { serverUrl, type ConnectionProps } from './options.js'
import { useToken } from './useToken.js'
import { waitAtMost } from './wait-at-most.js'

type Link = 'connecting' | 'online' | 'reconnecting' | 'offline' | 'refused'
export type Connection = ReturnType<typeof useConnection>

/** `userId` is never sent. A change of it makes a new connection. */
type Target = Pick<ConnectionProps, 'server' | 'token' | 'userId'> & Pick<Credentials, 'guest'>

const REPLY_WAIT_MS = 10_000
/** After this many failures in a row, "reconnecting" would be a false hope. Tries go on regardless. */
const HOPEFUL_TRIES = 3
/** After a refusal that may pass. The gap doubles each time, since each try asks the host for a token. */
const RETRY_GAP_MS = { first: 1000, longest: 15_000 }
/** With no board at stake, the player's own Retry is enough after this many. */
const UNSEATED_RETRIES = 4

const EVENTS = ['room', 'progress', 'closed', 'moved', 'attempt', 'scores'] as const

const toError = ({ code, message, details }: Refusal) => new PuzzleError(code, message, details)
const unreachable = (cause: unknown) =>
  new PuzzleError('connection-failed', `The race server cannot be reached: ${String(cause)}`)

/** Only a polling request shows its status. A WebSocket that fails falls back to one. */
const isForbidden = (cause: unknown) => Object(cause).description === 403

const originRefused = () =>
  new PuzzleError(
    'origin-refused',
    `The race server refuses the origin ${location.origin}. Allow it with --origin, or have the proxy pass on the Host header.`,
  )

const isAboutToken = ({ code }: PuzzleError) => code === 'unauthorized' || code === 'token-expired'

/** One socket to the race server, kept up for as long as there is a target. */
export function useConnection(
  target: () => Target | undefined,
  isSeated: () => boolean,
  onError: (error: PuzzleError) => void,
) {
  const link = ref<Link>('connecting')
  const refusal = shallowRef<PuzzleError>()
  const welcome = shallowRef<Welcome>()
  const token = useToken(() => target()?.token)
  /** The host's word for who is playing, and where. */
  const named = computed(() => contentKey([target()?.server, target()?.userId, target()?.guest?.name]))
  const user = computed(() => contentKey([named.value, token.user.value]))
  const listeners = new Set<{ event: keyof RaceEvents; listener(value: unknown): void }>()
  let socket: Socket | undefined
  let failures = 0
  let refusals = 0
  let retryTimer: ReturnType<typeof setTimeout> | undefined

  function goOffline(error: PuzzleError): void {
    if (link.value === 'offline') return
    link.value = 'offline'
    refusal.value = undefined
    onError(error)
  }

  /** A token function may have returned its endpoint's error page, so its next answer is worth a try. */
  const mayPass = (error: PuzzleError) =>
    isAboutToken(error)
      ? typeof target()?.token === 'function'
      : error.code === 'server-error' || error.code === 'rate-limited'

  /** A fault that may pass is an outage to whoever was let in before, and must not take their board away. */
  function refuse(error: PuzzleError): void {
    close()
    const wasLetIn = link.value !== 'connecting' && link.value !== 'refused'
    const isOutage = mayPass(error) && (isSeated() || (wasLetIn && !isAboutToken(error)))
    if (isOutage || (mayPass(error) && refusals < UNSEATED_RETRIES)) {
      const gap = Math.min(RETRY_GAP_MS.first * 2 ** refusals++, RETRY_GAP_MS.longest)
      retryTimer = setTimeout(connect, gap)
    }
    if (isOutage) return goOffline(isAboutToken(error) ? error : unreachable(error.message))
    link.value = 'refused'
    if (refusal.value?.code !== error.code) onError((refusal.value = error))
  }

  function onFailure(error: Error & { data?: Refusal }): void {
    if (error.data?.code) refuse(toError(error.data))
    else if (isForbidden(error)) refuse(originRefused())
    else if (link.value !== 'reconnecting' || ++failures >= HOPEFUL_TRIES)
      goOffline(unreachable(error.message))
  }

  async function authenticate(own: Socket, send: (credentials: Credentials) => void): Promise<void> {
    const fail = (cause: unknown) =>
      own === socket && refuse(new PuzzleError('unauthorized', `No token could be had: ${String(cause)}`))
    const deadline = setTimeout(fail, REPLY_WAIT_MS, 'the function did not answer')
    try {
      send({ protocol: RACE_PROTOCOL, guest: target()?.guest, token: await token.get() })
    } catch (thrown) {
      fail(thrown)
    } finally {
      clearTimeout(deadline)
    }
  }

  function close(): void {
    clearTimeout(retryTimer)
    socket?.off().disconnect()
    socket = undefined
  }

  function open(as: Link = 'connecting'): void {
    link.value = as
    refusal.value = undefined
    refusals = 0
    connect()
  }

  function connect(): void {
    close()
    failures = 0
    if (!target()) return
    const url = serverUrl(target()?.server)
    const own: Socket = (socket = io(url.origin, {
      // A path in the URL is a proxy's prefix.
      path: url.pathname.replace(/\/$/, '') + RACE_PATH,
      // Polling needs sticky sessions, so it is only for networks that stop WebSockets.
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelay: 500,
      timeout: REPLY_WAIT_MS,
      auth: (send) => void authenticate(own, send),
    }))
    own.on('welcome', (heard: Welcome) => {
      welcome.value = heard
      link.value = 'online'
      refusal.value = undefined
      failures = refusals = 0
    })
    own.on('connect_error', onFailure)
    own.on('disconnect', () => (own.active ? (link.value = 'reconnecting') : open('reconnecting')))
    // Behind a proxy of the page's own origin, only the second request names that origin, and is refused.
    own.io.on('error', (error) => own === socket && isForbidden(error) && refuse(originRefused()))
    for (const name of EVENTS)
      own.on(name, (value) => listeners.forEach(({ event, listener }) => event === name && listener(value)))
  }

  async function request<Name extends keyof RaceRequests>(
    name: Name,
    payload: Parameters<RaceRequests[Name]>[0],
  ): Promise<ReturnType<RaceRequests[Name]>> {
    const own = socket
    if (!own?.connected) throw unreachable('offline')
    const reply: RaceReply<ReturnType<RaceRequests[Name]>> = await own
      .timeout(REPLY_WAIT_MS)
      .emitWithAck(name, payload)
      .catch((thrown) => ({ error: unreachable(thrown) }))
    if (!reply.error) return reply.value
    // A new connection fetches a fresh token, and also mends a line that has gone silent.
    const isStale = reply.error.code === 'token-expired' || reply.error.code === 'connection-failed'
    if (isStale && own === socket && own.connected) open('reconnecting')
    throw isStale ? unreachable(reply.error.message) : toError(reply.error)
  }

  /** Asks a token function who is signed in. If that is somebody else now, it gives false once they are connected. */
  async function confirmUser(): Promise<boolean> {
    const before = user.value
    await waitAtMost(REPLY_WAIT_MS, token.check())
    if (user.value === before) return true
    await nextTick()
    await waitAtMost(REPLY_WAIT_MS, new Promise((resolve) => watch(link, resolve, { once: true })))
    return false
  }

  // An inline function is a new one on every render, which is no reason to connect again.
  const identity = () => JSON.stringify(target(), (_, value) => (typeof value === 'function' ? true : value))
  watch(named, token.forget)
  watch([identity, user], ([, next], [, last]) => {
    if (next !== last) {
      // The last user would otherwise stay in their room's list.
      request('stepAway', { forGood: true }).catch(() => {})
      welcome.value = undefined
    }
    open()
  })
  whenMounted(() => open())
  useListener(
    () => globalThis.window,
    'online',
    () => link.value === 'offline' && open('reconnecting'),
  )
  useListener(
    () => globalThis.window,
    'offline',
    () => link.value === 'reconnecting' && goOffline(unreachable('the browser is offline')),
  )
  onScopeDispose(close)

  return {
    link,
    refusal,
    /** What the server said when it last let this user in. */
    welcome,
    /** Changes when the user or the server does. */
    user,
    /** The token's `sub`. */
    subject: token.subject,
    confirmUser,
    request,
    retry: () => open(),
    /** Call during set-up. The listener carries over to every later socket. */
    on<Name extends keyof RaceEvents>(event: Name, listener: RaceEvents[Name]): void {
      const entry = { event, listener: listener as (value: unknown) => void }
      listeners.add(entry)
      onScopeDispose(() => listeners.delete(entry))
    },
  }
}
