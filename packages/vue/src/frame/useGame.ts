import { createSession, type Intent, type PuzzleError, type Rules, type Session } from '@puzzle-widgets/core'
import { computed, ref, shallowRef, triggerRef, watch } from 'vue'
import { toPuzzleError, useJob } from '../engine/useJob.js'
import { contentKey, type GameCallbacks, type GameName, type GameStatus } from './options.js'
import { usePresence, whenMounted } from './usePresence.js'

/** One puzzle, with whatever else is fixed for the length of a game. */
export interface Setup<Puzzle> {
  puzzle: Puzzle
  difficulty?: string
  maxMistakes?: number
}

export type Prepare<S> = (signal: AbortSignal) => S | Promise<S>

export interface GameDefinition<S extends Setup<unknown>, State, Move> {
  name: GameName
  rules: Rules<S, State, Move>
  countMoves(session: Session<State, Move>): number
  /** The options that decide which puzzle is played. When they change, `prepareFirst` runs again. */
  source(): unknown
  prepareFirst: Prepare<S>
  /** Throws if any other option is wrong. The game waits, unharmed, until it is put right. */
  validate(): void
  callbacks(): GameCallbacks<S['puzzle'], Move>
}

export interface Notice {
  error: PuzzleError
  retry?(): void
}

export type Game<S extends Setup<unknown>, State, Move> = ReturnType<typeof useGame<S, State, Move>>

/** Bridges a core session to Vue: loading, errors, pausing and events. It knows no particular game. */
export function useGame<S extends Setup<unknown>, State, Move>(definition: GameDefinition<S, State, Move>) {
  const { name, rules, callbacks } = definition
  const current = shallowRef<{ id: string; setup: S; session: Session<State, Move> }>()
  const notice = shallowRef<Notice>()
  const paused = ref(false)
  const present = usePresence()
  const loader = useJob()
  /** Work for the present position, such as a hint. Any change of position cancels it. */
  const helper = useJob()

  const fromSession = <T>(read: (session: Session<State, Move>) => T, otherwise: T) =>
    computed(() => (current.value ? read(current.value.session) : otherwise))

  const optionError = computed<PuzzleError | undefined>((previous) => {
    try {
      definition.validate()
      return undefined
    } catch (thrown) {
      const error = toPuzzleError(thrown)
      return error.message === previous?.message ? previous : error
    }
  })

  const status = computed((): GameStatus => {
    if (optionError.value) return 'error'
    if (loader.busy.value) return 'loading'
    if (!current.value) return notice.value ? 'error' : 'loading'
    const { status } = current.value.session
    return paused.value && (status === 'ready' || status === 'playing') ? 'paused' : status
  })
  const playable = computed(() => status.value === 'ready' || status.value === 'playing')
  const moves = fromSession(definition.countMoves, 0)
  const elapsed = () => current.value?.session.elapsed() ?? 0

  function report(error: PuzzleError, retry?: () => void): void {
    notice.value = { error, retry: error.code === 'load-failed' ? retry : undefined }
    callbacks().onError?.(error)
  }

  function open(setup: S, from?: Session<State, Move>): Session<State, Move> {
    const resumed = { log: from?.log, elapsed: from?.elapsed() }
    return createSession(rules, setup, {
      ...resumed,
      now: () => performance.now(),
      maxMistakes: setup.maxMistakes,
    })
  }

  function begin(setup: S): void {
    helper.cancel()
    loader.cancel()
    notice.value = undefined
    if (current.value) paused.value = false
    current.value = { id: Math.random().toString(36).slice(2), setup, session: open(setup) }
  }

  /** Changes the terms of the game under way, unless its moves so far would have ended it under them. */
  function amend(changes: Partial<S>): boolean {
    if (!current.value) return false
    const { id, session: before } = current.value
    const setup = { ...current.value.setup, ...changes }
    try {
      const session = open(setup, before)
      if (session.status !== before.status) return false
      current.value = { id, setup, session }
      return true
    } catch {
      return false
    }
  }

  /** The game on the board stays until the new one is ready, so a failure or a cancel loses nothing. */
  function load(prepare: Prepare<S>): Promise<void> {
    helper.cancel()
    return loader.run(prepare, begin, (error) => report(error, () => load(prepare)))
  }

  function loadFirst(): void {
    current.value = undefined
    void load(definition.prepareFirst)
  }

  function summary() {
    const { setup, session } = current.value as NonNullable<typeof current.value>
    const { difficulty } = setup
    const puzzle: S['puzzle'] = setup.puzzle
    const { hints, mistakes } = session
    return { game: name, puzzle, difficulty, elapsed: elapsed(), moves: moves.value, hints, mistakes }
  }

  function act(intent: Intent<Move>): boolean {
    if (!current.value || !playable.value) return false
    const { setup, session } = current.value
    const wasReady = session.status === 'ready'
    if (!session.act(intent)) return false
    notice.value = undefined
    triggerRef(current)
    if (intent.type !== 'hint') helper.cancel()
    if (intent.type === 'hint' || intent.type === 'reveal') return true

    // A listener may start another game, so the events are filled in before any is sent.
    const result = summary()
    const moved = {
      ...intent,
      type: intent.type,
      game: name,
      status: session.status,
      moves: result.moves,
      elapsed: result.elapsed,
    }
    if (wasReady) callbacks().onStart?.({ game: name, puzzle: setup.puzzle })
    callbacks().onMove?.(moved)
    if (moved.status === 'won') callbacks().onComplete?.(result)
    return true
  }

  const running = computed(() => playable.value && present.value)
  watch(
    () => [current.value?.session, running.value] as const,
    ([session, isRunning]) => session?.setPaused(!isRunning),
    { flush: 'sync' },
  )
  watch(() => contentKey(definition.source()), loadFirst)
  const reportOption = () => optionError.value && callbacks().onError?.(optionError.value)
  watch(optionError, reportOption)
  whenMounted(() => {
    reportOption()
    loadFirst()
  })

  return {
    name,
    status,
    playable,
    paused,
    moves,
    loader,
    helper,
    setup: computed(() => current.value?.setup),
    /** Changes with every new game, a restart included. */
    id: computed(() => current.value?.id),
    session: computed(() => current.value?.session),
    state: fromSession<State | undefined>((session) => session.state, undefined),
    mistakes: fromSession((session) => session.mistakes, 0),
    hints: fromSession((session) => session.hints, 0),
    canUndo: fromSession((session) => session.canUndo && playable.value, false),
    canRedo: fromSession((session) => session.canRedo && playable.value, false),
    /** Whether starting another game would throw progress away. */
    inProgress: fromSession((session) => session.status === 'playing', false),
    ticking: computed(() => running.value && status.value === 'playing'),
    notice: computed(
      () => (optionError.value ? { error: optionError.value } : notice.value) as Notice | undefined,
    ),
    elapsed,
    summary,
    act,
    load,
    amend,
    report,
    play: (move: Move) => act({ type: 'move', move }),
    undo: () => act({ type: 'undo' }),
    redo: () => act({ type: 'redo' }),
    restart: (changes?: Partial<S>) => current.value && begin({ ...current.value.setup, ...changes }),
  }
}

/** A game as the shared frame sees it, which makes no moves of its own. */
export type AnyGame = Omit<Game<Setup<unknown>, unknown, never>, 'session' | 'load' | 'amend' | 'restart'>
