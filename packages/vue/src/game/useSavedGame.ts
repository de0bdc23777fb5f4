import type { GameResult, Intent, PuzzleError, Rules, Session } from '@puzzle-widgets/core'
import type { Daily } from '@puzzle-widgets/core/internal'
import { MAX_NAME_LENGTH } from '@puzzle-widgets/core/internal/records'
import { resumeGame, uniqueId } from '@puzzle-widgets/core/internal/saves'
import type { Category } from '@puzzle-widgets/core/internal/records'
import type { Board, GameInPlay, GameLog, Settings } from '@puzzle-widgets/core/internal/saves'
import { onScopeDispose, shallowRef, triggerRef, watch } from 'vue'
import { useListener } from '../browser/lifecycle.js'
import { findAccount } from '../storage/connect.js'
import { noteForReload, wasReloadedIn } from '../storage/reload.js'
import { useSave } from '../storage/useSave.js'
import type { Launched } from './launch.js'
import type { GameProps } from './options.js'
import type { Setup } from './setup.js'
import { useGameClock } from './useGameClock.js'

/**
 * Actions carry their own time, and the clock is saved whenever it stops. In the browser's own store, where
 * a write is no request, this also bounds the thinking time that a crash can lose.
 */
const CLOCK_SAVE_MS = 5000

export interface SavedGameParts<S, State, Move> {
  name: string
  rules: Rules<S, State, Move>
  identify(setup: S): string
  isPractice?(setup: S): boolean
  preferences: Settings
  countMoves(session: Session<State, Move>): number
  completion(state: State, setup: S): number
  categoryOf(setup: S): Omit<Category, 'game' | 'difficulty'>
  options(): GameProps &
    Launched & { puzzle?: unknown; opponent?: unknown; onError?(error: PuzzleError): void }
}

/** The game on the board. Every change goes to the save, and the save shows other tabs' here. */
export function useSavedGame<S extends Setup<unknown>, State, Move>(
  parts: SavedGameParts<S, State, Move>,
  mayRun: () => boolean,
  onEnd: Board<S, State, Move>['onEnd'],
) {
  type Game = GameInPlay<S, State, Move>
  const { name, rules, preferences, options } = parts
  const current = shallowRef<Game>()
  const isPlaying = () => current.value?.session.status === 'playing'
  /** A tile shows no board until it is pressed, so there a daily puzzle is timed from the first look. */
  const startsAtOnce = (setup?: S) => !!options().launch && !!setup?.daily
  const clock = useGameClock(
    () => current.value?.session,
    mayRun,
    () => startsAtOnce(current.value?.setup),
    () => options().idlePause,
  )
  const { paused, ticking } = clock
  const resume = (log: GameLog<S, Move>) =>
    resumeGame(rules, log, { now: clock.now, startsAtOnce: startsAtOnce(log.setup) })

  const saving = useSave<S, State, Move>({
    kind: name,
    preferences,
    onError: (error) => options().onError?.(error),
    board: {
      current: () => current.value,
      show,
      resume,
      wants: (id, { given }): boolean =>
        options().puzzle === undefined || !!saving.daily() || !!given || wasReloadedIn(id),
      resultOf: (game) => (parts.isPractice?.(game.setup) ? undefined : resultOf(game)),
      completion: ({ session, setup }) => parts.completion(session.state, setup),
      identify: (setup) => name + parts.identify(setup),
      runSince: clock.runSince,
      onEnd,
    },
  })
  // The prop names the next user before this one's game is put away, with its result.
  let { userName } = options()
  watch(
    () => options().userName,
    (next) => (userName = next),
    { flush: 'post' },
  )
  const saveClock = () => saving.saveClock(paused.value)

  function show(game: Game, isPaused?: boolean): void {
    if (game === current.value) triggerRef(current)
    else current.value = game
    if (isPaused) paused.value = true
  }

  function resultOf({ id, setup, session }: Game): GameResult {
    const { status, hints, mistakes } = session
    return {
      ...parts.categoryOf(setup),
      game: name,
      // A typed board may be one move from its goal, so it must not compete with generated ones.
      difficulty: setup.index === undefined && !setup.daily ? 'custom' : setup.difficulty,
      id,
      outcome: status === 'ready' || status === 'playing' ? 'unfinished' : status,
      at: Date.now(),
      elapsed: session.elapsed(),
      moves: parts.countMoves(session),
      hints,
      mistakes,
      assisted: hints > 0 || !!setup.seen,
      name: String(userName ?? saving.player.name).slice(0, MAX_NAME_LENGTH) || undefined,
      daily: setup.daily,
      edition: saving.daily()?.edition,
    }
  }

  function begin(prepared: S, chosen: boolean): void {
    // The bot that the player has picked is this game's from the start, however late its code arrives.
    const opponent = (options().opponent === undefined && String(preferences.opponent ?? '')) || undefined
    const setup = { ...prepared, opponent, outrun: undefined }
    const game = resume({ id: uniqueId(), startedAt: Date.now(), setup, log: [], elapsed: 0 })
    current.value = { ...game, setup: (saving.save()?.begin(game, chosen) ?? setup) as S }
    if (chosen) saving.forgetDamage()
  }

  /** Adds to the setup what has no bearing on the rules, such as a level that took a while to find. */
  function annotate(changes: Partial<S>): void {
    if (!current.value) return
    const setup = { ...current.value.setup, ...changes }
    saving.save()?.revise(setup)
    current.value = { ...current.value, setup }
  }

  /** Changes the rules of the game, and plays its moves so far again under them. */
  function amend(changes: Partial<S>): void {
    annotate(changes)
    const game = current.value
    if (game) current.value = resume({ ...game, log: game.session.log, elapsed: game.session.elapsed() })
  }

  function act(intent: Intent<Move>): boolean {
    const wasReady = current.value?.session.status === 'ready'
    if (!current.value?.session.act(intent)) return false
    saving.save()?.append(current.value, wasReady)
    saving.forgetDamage()
    triggerRef(current)
    return true
  }

  function putAway(): void {
    saveClock()
    saving.close()
  }

  watch(
    ticking,
    (isTicking, _, onCleanup) => {
      if (!isTicking) return saveClock()
      if (!findAccount(options())?.isLocal) return
      const timer = setInterval(saveClock, CLOCK_SAVE_MS)
      onCleanup(() => clearInterval(timer))
    },
    { flush: 'sync' },
  )
  watch(paused, saveClock)
  useListener(
    () => globalThis.window,
    'pagehide',
    () => {
      saveClock()
      saving.save()?.decideEnding()
      const game = current.value
      if (game && isPlaying() && options().puzzle !== undefined && !game.setup.given) noteForReload(game.id)
    },
  )
  onScopeDispose(putAway, true)

  return {
    current,
    ...clock,
    saving,
    begin,
    amend,
    annotate,
    act,
    resultOf,
    switchToOther(): void {
      saveClock()
      saving.save()?.goToOther()
    },
    /** Puts the game away, saved, and opens a daily puzzle's slot, or else the card's own. */
    moveTo(daily?: Daily): Promise<void> | undefined {
      saveClock()
      saving.closeSave()
      current.value = undefined
      return saving.openSlot(daily)
    },
    /** Puts the game away, saved, and leaves the board empty. */
    leave(): void {
      putAway()
      current.value = undefined
    },
  }
}
