import type { Intent, PuzzleError, Session } from '@puzzle-widgets/core'
import { checkSeed, integerIn } from '@puzzle-widgets/core/internal'
import type { GameInPlay } from '@puzzle-widgets/core/internal/saves'
import { computed, ref, shallowRef, watch } from 'vue'
import { usePresence, whenMounted } from '../browser/lifecycle.js'
import { checkStorageProps } from '../storage/options.js'
import { useJob } from '../workers/useJob.js'
import type { EndEvent, GameCallbacks } from './events.js'
import type { PuzzleProps } from './address.js'
import type { Launched } from './launch.js'
import type { Setup } from './setup.js'
import { numeric, type GameStatus } from './options.js'
import { streakOfGame } from './streak.js'
import { checkSubmit, useSubmit } from './submit/useSubmit.js'
import { useDays } from './useDays.js'
import { useOptionError } from './useOptionError.js'
import { usePuzzleLoading, type PuzzleSupply } from './usePuzzleLoading.js'
import type { WidgetProps } from './widget-props.js'
import { useSavedGame, type SavedGameParts } from './useSavedGame.js'

/** A day, in seconds. */
const LONGEST_IDLE_PAUSE = 86_400

interface GameLifeParts<S extends Setup<unknown>, State, Move>
  extends SavedGameParts<S, State, Move>, PuzzleSupply<S> {
  options(): PuzzleProps &
    Launched &
    Pick<WidgetProps, 'features'> &
    GameCallbacks<S['puzzle'], Move> & { opponent?: unknown }
  validate?(): void
}

export interface Notice {
  error: PuzzleError
  retry?(): void
}

/** The life of a widget's games: their status, errors, pausing and events. It knows no particular game. */
export function useGameLife<S extends Setup<unknown>, State, Move>(parts: GameLifeParts<S, State, Move>) {
  const { name, options } = parts
  const notice = shallowRef<Notice>()
  const present = usePresence()
  /** Work for the present position, such as a hint. Any change of position cancels it. */
  const positionJob = useJob()
  const mayRun = ref(false)
  /** Whether the help is open. Before the first move, reading it costs no time. */
  const isLearning = ref(false)
  // First, so that a card which is being unmounted has left the senders by the time that its game ends.
  const submit = useSubmit(options, () => [name])
  const saved = useSavedGame(parts, () => mayRun.value, announceEnd)
  const { current, paused } = saved
  const days = useDays({ info: parts.info, options, saved, present, turnTo: (date): void => turnTo(date) })
  const streak = streakOfGame(name, options, saved.saving.overview)

  const fromSession = <T>(read: (session: Session<State, Move>) => T, otherwise: T) =>
    computed(() => (current.value ? read(current.value.session) : otherwise))

  const optionError = useOptionError(
    () => {
      checkSeed(options().seed)
      checkStorageProps(options())
      checkSubmit(options())
      integerIn('idle-pause', numeric(options().idlePause ?? 0), 0, LONGEST_IDLE_PAUSE)
      days.validate()
      streak.validate()
      parts.validate?.()
    },
    (error) => options().onError?.(error),
  )

  const { puzzleJob, player, loadFirst, load, goTo, turnTo, restart } = usePuzzleLoading<S, State, Move>(
    parts,
    {
      saved,
      days,
      optionError,
      positionJob,
      report,
    },
  )

  const status = computed((): GameStatus => {
    if (optionError.value) return 'error'
    if (puzzleJob.busy.value) return 'loading'
    if (!current.value) return notice.value ? 'error' : 'loading'
    const { status } = current.value.session
    return (paused.value || options().locked) && (status === 'ready' || status === 'playing')
      ? 'paused'
      : status
  })
  const id = computed(() => current.value?.id)
  const state = fromSession<State | undefined>((session) => session.state, undefined)
  const playable = computed(() => status.value === 'ready' || status.value === 'playing')
  const inProgress = fromSession((session) => session.status === 'playing', false)
  const moves = fromSession(parts.countMoves, 0)
  const elapsed = () => current.value?.session.elapsed() ?? 0

  function report(error: PuzzleError, retry?: () => void): void {
    function again(): void {
      notice.value = undefined
      retry?.()
    }
    notice.value = { error, retry: retry && error.code === 'load-failed' ? again : undefined }
    options().onError?.(error)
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
      streak: streak.after(game),
      elapsed,
      moves,
      hints,
      mistakes,
      assisted,
      userId: player(),
      log: [...game.session.log],
    }
  }

  function announceEnd(game: GameInPlay<S, State, Move>, mayBeAnnounced = false): void {
    const ending = summary(game)
    const outcome = game.session.status as EndEvent<unknown>['outcome']
    // If the page that ended it has died, nobody else will submit it.
    submit({ ...ending, outcome })
    if (mayBeAnnounced) return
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

  const sync = { flush: 'sync' } as const
  watch(
    () => playable.value && present.value && !(isLearning.value && status.value === 'ready'),
    (may) => (mayRun.value = may),
    sync,
  )
  watch([state, playable], positionJob.cancel, sync)
  watch(id, () => (notice.value = undefined), sync)
  // Last, because outside a component it loads at once, and the watchers above must see that.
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
    days,
    paused,
    present,
    isLearning,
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
    saving: saved.saving as Pick<typeof saved.saving, 'warning' | 'player' | 'overview'>,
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
    goTo,
    /** Whether the game on the board has a daily puzzle's own save, which no other game replaces. */
    isSavedApart: () => !!saved.saving.daily(),
    /** Whether another game is in progress: in the same slot, or an ordinary one behind a daily puzzle. */
    hasOther: computed(
      () =>
        days.hasOrdinaryGame.value ||
        (saved.saving.hasOther.value && (days.allowsOtherPuzzles() || !!days.shown.value)),
    ),
    switchToOther: () => (saved.saving.hasOther.value ? saved.switchToOther() : void goTo(undefined)),
    play: (move: Move) => act({ type: 'move', move }),
    undo: () => act({ type: 'undo' }),
    redo: () => act({ type: 'redo' }),
  }
}
