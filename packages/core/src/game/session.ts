import { createClock } from './clock.js'
import type { GameBasics } from './definition.js'
import { PuzzleError } from './errors.js'
import { checkList, checkObject, integerIn, invalidOption, isIntegerIn } from './options.js'
import { advance, isOver, startProgress, type SessionStatus } from './progress.js'
import type { Action, Intent, Rules } from './rules.js'

export interface SessionOptions<Move> {
  /** Monotonic milliseconds, such as `() => performance.now()`. Without it the clock stands still. */
  now?: () => number
  /** The clock runs from the start, and not from the first move. */
  startsAtOnce?: boolean
  /** The game is lost on reaching this many mistakes. */
  maxMistakes?: number
  /** Actions to replay first. One that is illegal, idle or out of order is an `invalid-move` error. */
  log?: readonly Action<Move>[]
}

export interface Session<State, Move> {
  readonly state: State
  readonly status: SessionStatus
  /** Append-only, so that undo erases neither a hint nor a mistake. */
  readonly log: readonly Action<Move>[]
  readonly mistakes: number
  readonly hints: number
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** Logs and applies an intent. Returns false, and logs nothing, when it changes nothing. */
  act(intent: Intent<Move>): boolean
  /** Takes over an action that happened elsewhere, with its time. Like `act`, it passes over an idle one. */
  append(action: Action<Move>): boolean
  /** The earlier states that undo leads through, latest first. */
  history(): State[]
  /** Playing time in milliseconds. It runs from the first move to the end, except while paused. */
  elapsed(): number
  setPaused(paused: boolean): void
  /** Moves the clock on to a saved time, which may be later than the last action. */
  catchUp(elapsed: number): void
}

export function createSession<Puzzle, State, Move>(
  rules: Rules<Puzzle, State, Move>,
  puzzle: Puzzle,
  options: SessionOptions<Move> = {},
): Session<State, Move> {
  if ([rules?.start, rules?.apply, rules?.isSolved].some((part) => typeof part !== 'function'))
    throw invalidOption('rules', rules, '{ start, apply, isSolved }')
  checkObject('options', options)
  const { now = () => 0, maxMistakes } = options
  if (typeof now !== 'function') throw invalidOption('now', now, 'function')
  if (options.log != null) checkList('log', options.log)
  if (maxMistakes !== undefined) integerIn('maxMistakes', maxMistakes, 1)
  const clock = createClock(now)
  const log: Action<Move>[] = []
  let progress = startProgress(rules.start(puzzle))
  let paused = false

  const isTimed = () =>
    progress.status === 'playing' || (progress.status === 'ready' && !!options.startsAtOnce)
  const syncClock = () => clock.setRunning(isTimed() && !paused)
  const lastTime = () => log[log.length - 1]?.at ?? 0

  function record(action: Action<Move>): boolean {
    const next = advance(rules, progress, action, maxMistakes)
    if (next === progress) return false
    progress = next
    log.push(action)
    return true
  }

  function restore(action: Action<Move>): void {
    const index = log.length
    if (!isIntegerIn(action?.at, lastTime(), Infinity) || !record(action)) {
      throw new PuzzleError('invalid-move', `Action ${index + 1} of the log cannot be played.`, { index })
    }
    clock.catchUp(action.at)
  }

  options.log?.forEach(restore)

  syncClock()

  return {
    log,
    get state() {
      return progress.state
    },
    get status() {
      return progress.status
    },
    get mistakes() {
      return progress.mistakes
    },
    get hints() {
      return progress.hints
    },
    get canUndo() {
      return !isOver(progress.status) && !!progress.past
    },
    get canRedo() {
      return !isOver(progress.status) && !!progress.future
    },
    act(intent) {
      const changed = record({ ...intent, at: Math.max(lastTime(), clock.elapsed()) })
      syncClock()
      return changed
    },
    append(action) {
      const changed = record({ ...action, at: Math.max(lastTime(), action?.at) })
      clock.catchUp(lastTime())
      syncClock()
      return changed
    },
    history() {
      const states = []
      for (let stack = progress.past; stack; stack = stack.rest) states.push(stack.top)
      return states
    },
    elapsed: () => (isOver(progress.status) ? lastTime() : clock.elapsed()),
    catchUp: clock.catchUp,
    setPaused(value) {
      paused = value
      syncClock()
    },
  }
}

/** The number of moves that a result shows. */
export const movesIn = <State>(
  game: Pick<GameBasics<never, never, State>, 'countMoves'>,
  { state, log }: Pick<Session<State, unknown>, 'state' | 'log'>,
): number => game.countMoves?.(state) ?? log.filter(({ type }) => type === 'move').length
