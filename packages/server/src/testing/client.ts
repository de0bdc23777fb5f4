import { solveSliding, solveSudoku, type SlidingPuzzle, type Sudoku } from '@puzzle-widgets/core'
import { GAMES } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS, RACE_PATH, RACE_PROTOCOL } from '@puzzle-widgets/core/internal/race'
import type { RaceEvents, RaceIntent, RaceReply, RaceRequests } from '@puzzle-widgets/core/internal/race'
import type { Refusal, RoomView } from '@puzzle-widgets/core/internal/race'
import { SignJWT } from 'jose'
import { io, type ManagerOptions } from 'socket.io-client'
import type { RequestName, RequestOf } from '../transport/messages.js'

export const SECRET = 'a secret that only these tests ever use'

type RaceView = NonNullable<RoomView['race']>

export type Client = Awaited<ReturnType<typeof connect>>
type Heard = { [Name in keyof RaceEvents]: Parameters<RaceEvents[Name]>[0][] }

/** Valid until 2100 unless the claims say otherwise. */
export function signToken(claims: object, secret = SECRET, alg = 'HS256'): Promise<string> {
  return new SignJWT({ exp: 4_102_444_800, ...claims }).setProtectedHeader({ alg }).sign(Buffer.from(secret))
}

/** Without `game`, the puzzle is a Sudoku or a sliding puzzle. */
export function solutionOf(raced: unknown, game?: string): RaceIntent[] {
  const definition = GAMES.find(({ name }) => name === game)
  const moves = definition?.movesToWin?.(definition.rules.start(raced), 'fast')
  if (moves) return moves.map((move) => ({ type: 'move', move }))
  const puzzle = raced as Sudoku | SlidingPuzzle | undefined
  if (!puzzle) throw new Error('The race has no puzzle yet.')
  if ('tiles' in puzzle)
    return solveSliding(puzzle, { effort: 'fast' }).moves.map((move) => ({ type: 'move', move }))
  return (solveSudoku(puzzle).solution ?? []).flatMap((digit, cell) =>
    puzzle.cells[cell] ? [] : [{ type: 'move', move: { type: 'enter', cell, digit } }],
  )
}

/** A real client. It rejects with the server's refusal, if there is one. */
export async function connect(url: string, auth: object, options: Partial<ManagerOptions> = {}) {
  const socket = io(url, {
    path: RACE_PATH,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    timeout: 100_000,
    auth: { protocol: RACE_PROTOCOL, ...auth },
    ...options,
  })
  const heard: Heard = { welcome: [], room: [], progress: [], closed: [], moved: [], attempt: [], scores: [] }
  const waiters = new Set<() => void>()
  socket.onAny((name: keyof Heard, payload: unknown) => {
    const events: unknown[] = heard[name]
    events.push(payload)
    waiters.forEach((check) => check())
  })
  const dropped = new Promise<string>((resolve) => socket.on('disconnect', resolve))
  await new Promise<void>((resolve, reject) => {
    socket
      .on('connect', resolve)
      .on('connect_error', (error: Error & { data?: Refusal }) => reject(error.data ?? error))
  })

  async function ask<Name extends RequestName>(name: Name, request: RequestOf<Name>) {
    const reply: RaceReply<ReturnType<RaceRequests[Name]>> = await socket.emitWithAck(name as string, request)
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error)
    return reply.value
  }

  /** The first such event, whether it has come already or is still to come. */
  function hears<Name extends keyof Heard>(
    name: Name,
    fits: (payload: Heard[Name][number]) => unknown = () => true,
  ) {
    return new Promise<Heard[Name][number]>((resolve) => {
      const check = () => {
        const found = heard[name].find(fits)
        if (found && waiters.delete(check)) resolve(found)
      }
      waiters.add(check)
      check()
    })
  }

  async function play(race: RaceView, intents: RaceIntent[], from = 0): Promise<void> {
    const size = RACE_LIMITS.intentsPerMessage
    for (let sent = 0; sent < intents.length; sent += size) {
      await ask('play', { race: race.id, from: from + sent, intents: intents.slice(sent, sent + size) })
    }
  }

  return {
    socket,
    heard,
    dropped,
    ask,
    hears,
    play,
    /** Sends anything at all, and returns the code of the refusal. */
    async refusal(name: string, request?: unknown) {
      const reply: RaceReply<unknown> = await socket.emitWithAck(name, request)
      return reply.error?.code
    },
    /** Waits for a race to start, other than the one given. */
    async started(previous?: RaceView): Promise<RaceView> {
      const isNew = ({ phase, race }: RoomView) => phase === 'racing' && race?.id !== previous?.id
      const { race } = await hears('room', isNew)
      if (!race) throw new Error('A room is racing without a race.')
      return race
    },
    async solve(race: RaceView) {
      await play(race, solutionOf(race.puzzle))
      return ask('finish', { race: race.id })
    },
  }
}
