import type { Intent, PuzzleError, Session } from '@puzzle-widgets/core'
import { checkSeed, integerIn, localDate } from '@puzzle-widgets/core/internal'
import type { GameInPlay } from '@puzzle-widgets/core/internal/saves'
import { computed, ref, shallowRef, watch } from 'vue'
import { usePresence, whenMounted } from '../browser/lifecycle.js'
import { useToday } from '../browser/useToday.js'
import { checkStorageProps } from '../storage/options.js'
import { useJob } from '../workers/useJob.js'
import type { EndEvent, GameCallbacks } from './events.js'
import type { Setup } from './setup.js'
import { contentKey, numeric, type GameProps, type GameStatus } from './options.js'
import { useOptionError } from './useOptionError.js'
import { useSavedGame, type SavedGameParts } from './useSavedGame.js'

/** A day, in seconds. */
const LONGEST_IDLE_PAUSE = 86_400

type Prepare<S> = (signal: AbortSignal) => S | Promise<S>

interface GameLifeParts<S extends Setup<unknown>, State, Move> extends SavedGameParts<S, State, Move> {
  options(): GameProps & GameCallbacks<S['puzzle'], Move> & { puzzle?: unknown; opponent?: unknown }
  /** The options that decide which puzzle is played. Each combination has a saved game of its own. */
  source(): object
  /** The host's puzzle, or else a generated one. */
  prepareFirst: Prepare<S>
  prepareDaily(date: string, signal: AbortSignal): S | Promise<S>
  validate?(): void
}

export interface Notice {
  error: PuzzleError
  retry?(): void
}

/** The life of a widget's games: loading, errors, pausing and events. It knows no particular game. */
export function useGameLife<S extends Setup<unknown>, State, Move>(parts: GameLifeParts<S, State, Move>) {
  const { name, options } = parts
  const notice = shallowRef<Notice>()
  const present = usePresence()
  /** Finding the next puzzle. */
  const puzzleJob = useJob()
  /** Work for the present position, such as a hint. Any change of position cancels it. */
  const positionJob = useJob()
  const isDaily = () => !!options().daily && options().puzzle === undefined
  const mayRun = ref(false)
  const saved = useSavedGame(parts, () => mayRun.value, announceEnd)
  const { current, paused } = saved
  /** Whose game is on the board. The prop names the next user before this one's game is put away. */
  let player = options().userId
  const today = useToday(() => (isDaily() || !!current.value?.setup.daily) && present.value)

  const fromSession = <T>(read: (session: Session<State, Move>) => T, otherwise: T) =>
    computed(() => (current.value ? read(current.value.session) : otherwise))

  const optionError = useOptionError(
    () => {
      checkSeed(options().seed)
      checkStorageProps(options())
      integerIn('idle-pause', numeric(options().idlePause ?? 0), 0, LONGEST_IDLE_PAUSE)
      parts.validate?.()
    },
    (error) => options().onError?.(error),
  )

  const status = computed((): GameStatus => {
    if (optionError.value) return 'error'
    if (puzzleJob.busy.value) return 'loading'
    if (!current.value) return notice.value ? 'error' : 'loading'
    const { status } = current.value.session
    return paused.value && (status === 'ready' || status === 'playing') ? 'paused' : status
  })
  const id = computed(() => current.value?.id)
  const state = fromSession<State | undefined>((session) => session.state, undefined)
  const playable = computed(() => status.value === 'ready' || status.value === 'playing')
  const inProgress = fromSession((session) => session.status === 'playing', false)
  const moves = fromSession(parts.countMoves, 0)
  const elapsed = () => current.value?.session.elapsed() ?? 0
  const offersDaily = computed(() => {
    const game = current.value
    const date = game && (game.setup.daily ?? (isDaily() && localDate(game.startedAt)))
    return !!date && date < today.value
  })

  function report(error: PuzzleError, retry?: () => void): void {
    function again(): void {
      notice.value = undefined
      retry?.()
    }
    notice.value = { error, retry: retry && error.code === 'load-failed' ? again : undefined }
    options().onError?.(error)
  }

  function begin(setup: S): void {
    puzzleJob.cancel()
    paused.value = false
    saved.begin(setup, true)
  }

  /** The game on the board stays until the new one is ready, so a failure or a cancel loses nothing. */
  function load(prepare: Prepare<S>): Promise<void> {
    positionJob.cancel()
    return puzzleJob.run(prepare, begin, (error) => report(error, () => load(prepare)))
  }

  const prepareDaily: Prepare<S> = (signal) => parts.prepareDaily(localDate(Date.now()), signal)

  const isWorthResuming = () => !!current.value && (inProgress.value || !isDaily() || !offersDaily.value)

  function loadFirst(): void {
    saved.leave()
    player = options().userId

    const prepare = (signal: AbortSignal) => {
      if (signal.aborted || optionError.value || isWorthResuming()) return undefined

      return isDaily() ? prepareDaily(signal) : parts.prepareFirst(signal)
    }
    const source = contentKey({ ...parts.source(), daily: isDaily() })
    void puzzleJob.run<S | undefined>(
      (signal) => {
        const restoring = optionError.value ? undefined : saved.saving.open(options(), source)
        return restoring ? restoring.then(() => prepare(signal)) : prepare(signal)
      },
      // Another tab may have filled the slot meanwhile.
      (setup) => setup && !isWorthResuming() && saved.begin(setup, !!current.value),
      (error) => report(error, loadFirst),
    )
  }

  function summary(game = current.value as GameInPlay<S, State, Move>) {
    const { puzzle, difficulty } = game.setup
    const { id, elapsed, moves, hints, mistakes, assisted, daily } = saved.resultOf(game)
    return {
      game: name,
      id,
      puzzle: puzzle as S['puzzle'],
      difficulty,
      daily,
      elapsed,
      moves,
      hints,
      mistakes,
      assisted,
      userId: player,
      log: [...game.session.log],
    }
  }

  function announceEnd(game: GameInPlay<S, State, Move>): void {
    const ending = summary(game)
    const outcome = game.session.status as EndEvent<unknown>['outcome']
    if (outcome === 'won') options().onComplete?.(ending)
    options().onEnd?.({ ...ending, outcome })
  }

  function act(intent: Intent<Move>): boolean {
    const wasReady = status.value === 'ready'
    if (!playable.value || !saved.act(intent)) return false
    notice.value = undefined
    const { type } = intent
    if (type === 'hint') return true

    // A listener may start another game, so the events are filled in before any is sent.
    const game = current.value as GameInPlay<S, State, Move>
    const after = { game: name, status: status.value, moves: moves.value, elapsed: elapsed() }
    // A save announces the end itself, once it knows that no other tab has.
    const endsUnsaved = !playable.value && !saved.saving.save()
    if (type !== 'reveal') {
      if (wasReady) options().onStart?.({ game: name, puzzle: game.setup.puzzle })
      options().onMove?.({ ...intent, type, ...after })
    }
    if (endsUnsaved) announceEnd(game)
    return true
  }

  function restart(changes?: Partial<S>): void {
    if (!current.value) return
    const { setup, session } = current.value
    begin({ ...setup, ...changes, seen: setup.seen || session.log.length > 0 })
  }

  const sync = { flush: 'sync' } as const
  watch(
    () => playable.value && present.value,
    (may) => (mayRun.value = may),
    sync,
  )
  watch([state, playable], positionJob.cancel, sync)
  watch(id, () => (notice.value = undefined), sync)
  watch(
    [
      () => contentKey(options().userId),
      () => contentKey([parts.source(), isDaily(), options().saveKey]),
      () => options().store,
    ],
    ([user], [lastUser]) => {
      loadFirst()
      // Only now that the last user's game is put away, with its pause.
      if (user !== lastUser) paused.value = false
    },
  )
  watch(optionError, (error) => error || current.value || puzzleJob.busy.value || loadFirst())
  whenMounted(loadFirst)

  return {
    name,
    options,
    /** Changes with every new game, a restart included. */
    id,
    status,
    state,
    playable,
    /** Whether starting another game would throw progress away. */
    inProgress,
    isOver: fromSession(({ status }) => status !== 'ready' && status !== 'playing', false),
    offersDaily,
    paused,
    present,
    moves,
    puzzleJob,
    positionJob,
    setup: computed(() => current.value?.setup),
    session: computed(() => current.value?.session),
    mistakes: fromSession((session) => session.mistakes, 0),
    hints: fromSession((session) => session.hints, 0),
    canUndo: fromSession((session) => session.canUndo && playable.value, false),
    canRedo: fromSession((session) => session.canRedo && playable.value, false),
    notice: computed((): Notice | undefined =>
      optionError.value ? { error: optionError.value } : notice.value,
    ),
    ticking: saved.ticking,
    saving: saved.saving as Pick<typeof saved.saving, 'warning' | 'player'>,
    result: () => current.value && saved.resultOf(current.value),
    isPractice: computed(() => !!current.value && !!parts.isPractice?.(current.value.setup)),
    canResume: saved.canResume,
    wantsClock: saved.wantsClock,
    views: saved.views,
    noteInput: saved.noteInput,
    amend: saved.amend,
    /** Counts a hint, even while the game takes no input. */
    chargeHint: () => saved.act({ type: 'hint' }),
    annotate: saved.annotate,
    elapsed,
    summary,
    act,
    load,
    report,
    restart,
    hasOther: saved.saving.hasOther,
    switchToOther: saved.switchToOther,
    holdsDaily: () => current.value?.setup.daily === localDate(Date.now()),
    playDaily: () => load(prepareDaily),
    play: (move: Move) => act({ type: 'move', move }),
    undo: () => act({ type: 'undo' }),
    redo: () => act({ type: 'redo' }),
  }
}
