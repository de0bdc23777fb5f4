import type { GameResult, Intent, PuzzleError, Rules, Session } from '@puzzle-widgets/core'
import { MAX_NAME_LENGTH, type Category, type SavedGame } from '@puzzle-widgets/core/internal'
import { computed, onScopeDispose, ref, shallowRef, triggerRef, watch } from 'vue'
import type { Preferences } from '../storage/preferences.js'
import { fingerprint } from '../storage/slot-names.js'
import { useSaving } from '../storage/useSaving.js'
import type { GameName, GameProps } from './options.js'
import { resultOf, resumeRound, startRound, type Round, type Setup } from './round.js'
import { useListener } from './usePresence.js'

/** Actions carry their own time. This bounds the thinking time that a crash can lose. */
const CLOCK_SAVE_MS = 5000

const DAILY_MARKS_LENGTH = 200

const markOf = ({ daily, puzzle }: Setup<unknown>) => fingerprint(daily + JSON.stringify(puzzle))

export interface RoundDefinition<S, State, Move> {
  name: GameName
  rules: Rules<S, State, Move>
  preferences: Preferences
  countMoves(session: Session<State, Move>): number
  categoryOf(setup: S): Omit<Category, 'game' | 'difficulty'>
  options(): GameProps & { puzzle?: unknown; onError?(error: PuzzleError): void }
}

/** The game on the board, kept in step with the store: every change is saved, and other tabs' are taken. */
export function useRound<S extends Setup<unknown>, State, Move>(
  definition: RoundDefinition<S, State, Move>,
  mayRun: () => boolean,
) {
  const { name, rules, preferences, options } = definition
  const current = shallowRef<Round<S, State, Move>>()
  /** A resumed game's clock waits for the player, who may have come to the page for something else. */
  const waiting = ref(false)
  /** Another unfinished game in the slot, which the player can go back to. */
  const other = shallowRef<Round<S, State, Move>>()
  const running = computed(() => mayRun() && !waiting.value)
  const ticking = computed(() => running.value && current.value?.session.status === 'playing')

  function saveClock(): void {
    const session = current.value?.session
    if (session?.status === 'playing' && !waiting.value) saving.slot()?.journal.saveClock(session.elapsed())
  }

  // Registered first, so that it runs while the slot is still open.
  onScopeDispose(saveClock, true)
  const saving = useSaving<S, Move>({
    game: name,
    preferences,
    adopt,
    currentId: () => current.value?.id,
    onRead: findOther,
    onError: (error) => options().onError?.(error),
  })

  function result(round: Round<S, State, Move>): GameResult {
    const player = String(options().userName ?? saving.player.name).slice(0, MAX_NAME_LENGTH)
    const facts = { game: name, moves: definition.countMoves(round.session), name: player || undefined }
    return resultOf(round, { ...definition.categoryOf(round.setup), ...facts })
  }

  function adopt(saved: SavedGame<S, Move>, follows: boolean): boolean {
    const before = current.value?.id === saved.id ? current.value.session : undefined
    if (options().puzzle !== undefined && !saved.setup.given && !before && !follows) return false
    const round = resumeRound(rules, { ...saved, elapsed: Math.max(saved.elapsed, before?.elapsed() ?? 0) })
    if (!before) waiting.value = true
    current.value = round
    // The page may have closed between the last move and its result, or two tabs' moves won together.
    const ending = result(round)
    if (ending.outcome !== 'unfinished') void saving.slot()?.complete(ending)
    return true
  }

  function findOther(): void {
    const rounds = saving
      .slot()
      ?.journal.others()
      .flatMap((saved) => {
        try {
          return [resumeRound(rules, saved)]
        } catch {
          return []
        }
      })
    other.value = rounds?.find(({ session }) => session.status === 'playing')
  }

  function switchToOther(): void {
    if (!other.value) return
    saveClock()
    saving.slot()?.journal.switchTo(other.value.id)
    current.value = other.value
    findOther()
  }

  function begin(prepared: S, chosen: boolean): void {
    const isRetry = prepared.daily && saving.dailies.tried.includes(markOf(prepared))
    const setup = isRetry ? { ...prepared, seen: true } : prepared
    const { id, startedAt } = (current.value = startRound(rules, setup))
    if (chosen) saving.forgetDamage()
    saving.slot()?.journal.begin({ id, startedAt, setup, chosen })
  }

  /** Changes the terms of the game under way, unless its moves so far would have ended it under them. */
  function amend(changes: Partial<S>): void {
    if (!current.value) return
    const { setup, session } = current.value
    if (Object.entries(changes).every(([key, value]) => setup[key as keyof S] === value)) return
    const saved = {
      ...current.value,
      setup: { ...setup, ...changes },
      log: [...session.log],
      elapsed: session.elapsed(),
    }
    const round = resumeRound(rules, saved)
    if (round.session.status !== session.status || round.session.log.length < session.log.length) return
    replace(round)
  }

  /** Adds to the setup what has no bearing on the rules, such as a level that took a while to find. */
  function annotate(changes: Partial<S>): void {
    if (current.value) replace({ ...current.value, setup: { ...current.value.setup, ...changes } })
  }

  function replace(round: Round<S, State, Move>): void {
    current.value = round
    saving.slot()?.journal.amend(round.setup)
  }

  function act(intent: Intent<Move>): boolean {
    const round = current.value
    const before = round?.session.status
    if (!round?.session.act(intent)) return false
    const { log, status } = round.session
    waiting.value = false
    triggerRef(current)
    saving.slot()?.journal.append(log[log.length - 1])
    if (round.setup.daily && log.length === 1) {
      saving.dailies.tried = `${markOf(round.setup)} ${saving.dailies.tried}`.slice(0, DAILY_MARKS_LENGTH)
    }
    if (status !== before) void saving.slot()?.record(result(round))
    return true
  }

  watch(
    () => [current.value?.session, running.value] as const,
    ([session, isRunning]) => session?.setPaused(!isRunning),
    { flush: 'sync' },
  )
  watch(
    ticking,
    (isTicking, _, onCleanup) => {
      if (!isTicking) return saveClock()
      const timer = setInterval(saveClock, CLOCK_SAVE_MS)
      onCleanup(() => clearInterval(timer))
    },
    { flush: 'sync' },
  )
  useListener(() => globalThis.window, 'pagehide', saveClock)

  return {
    current,
    other,
    switchToOther,
    ticking,
    saving,
    begin,
    amend,
    annotate,
    act,
    result: () => current.value && result(current.value),
    wake: () => void (waiting.value = false),
    /** Puts the game away, saved, and leaves the board empty. */
    leave(): void {
      saveClock()
      saving.close()
      current.value = other.value = undefined
    },
  }
}
