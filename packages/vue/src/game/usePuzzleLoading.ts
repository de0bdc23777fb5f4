import type { PuzzleError } from '@puzzle-widgets/core'
import { watch, type Ref } from 'vue'
import { useJob } from '../workers/useJob.js'
import { sourceOf, type PuzzleProps } from './address.js'
import type { GameInfo } from './info.js'
import type { Launched } from './launch.js'
import { contentKey } from './options.js'
import { andThen, type Later } from './puzzle-source.js'
import type { Setup } from './setup.js'
import type { useDays } from './useDays.js'
import type { useSavedGame } from './useSavedGame.js'

type Prepare<S> = (signal: AbortSignal) => S | Promise<S>

export interface PuzzleSupply<S> {
  info: GameInfo
  options(): PuzzleProps & Launched
  /** The host's puzzle, or else a generated one. */
  prepareFirst: Prepare<S>
  prepareDaily(date: string, signal: AbortSignal): S | Promise<S>
}

interface Card<S extends Setup<unknown>, State, Move> {
  saved: ReturnType<typeof useSavedGame<S, State, Move>>
  days: ReturnType<typeof useDays>
  optionError: Readonly<Ref<PuzzleError | undefined>>
  positionJob: ReturnType<typeof useJob>
  report(error: PuzzleError, retry?: () => void): void
}

/** Brings games onto the board: the saved or first one, a day's puzzle, a new one, or the same one again. */
export function usePuzzleLoading<S extends Setup<unknown>, State, Move>(
  parts: PuzzleSupply<S>,
  { saved, days, optionError, positionJob, report }: Card<S, State, Move>,
) {
  const { options } = parts
  const { current, paused } = saved
  /** Finding the next puzzle. */
  const puzzleJob = useJob()
  let player = options().userId
  const source = () => sourceOf(parts.info, options())

  function begin(setup: S): void {
    puzzleJob.cancel()
    paused.value = false
    // A daily puzzle and an ordinary game never replace each other.
    if (setup.daily !== saved.saving.daily()?.date) void saved.moveTo(days.dailyOn(setup.daily))
    saved.begin(setup, true)
  }

  /** The game on the board stays until the new one is ready, so a failure or a cancel loses nothing. */
  function load(prepare: Prepare<S>): Promise<void> {
    positionJob.cancel()
    return puzzleJob.run(prepare, begin, (error) => report(error, () => load(prepare)))
  }

  const prepareOn = (date: string | undefined, signal: AbortSignal) =>
    date ? parts.prepareDaily(date, signal) : parts.prepareFirst(signal)

  /** `open` gives the date whose slot it has opened, if any. A slot without a game gets its puzzle. */
  function fillSlot(
    open: (signal: AbortSignal) => Later<string | undefined>,
    retry: () => void,
  ): Promise<void> {
    const isWanted = (signal: AbortSignal) => !signal.aborted && !optionError.value && !current.value
    return puzzleJob.run<S | undefined>(
      (signal) => andThen(open(signal), (date) => (isWanted(signal) ? prepareOn(date, signal) : undefined)),
      // Another tab may have filled the slot meanwhile.
      (setup) => setup && !current.value && saved.begin(setup, false),
      (error) => report(error, retry),
    )
  }

  function loadFirst(): void {
    saved.leave()
    player = options().userId
    void fillSlot((signal) => {
      if (optionError.value) return undefined
      const first = days.first()
      const opening = saved.saving.open(options(), source(), days.dailyOn(first), options().launch?.place)
      return andThen(opening, () => {
        const last = signal.aborted ? first : days.lastPlayed(first)
        return last === first ? first : andThen(saved.moveTo(days.dailyOn(last)), () => last)
      })
    }, loadFirst)
  }

  /** Goes to the daily puzzle of a date, or without one to the card's ordinary game. Either stays as it was left. */
  async function goTo(date: string | undefined, keepsPause = false): Promise<void> {
    if (optionError.value || (current.value && date === days.shown.value)) return
    if (!saved.saving.save()) return load((signal) => prepareOn(date, signal))
    await fillSlot(
      async (signal) => {
        const opening = saved.moveTo(days.dailyOn(date))
        paused.value &&= keepsPause
        await opening
        // A reload then comes back to it.
        if (!signal.aborted) saved.saving.save()?.bookmark()
        return date
      },
      () => goTo(date),
    )
  }

  /** A new day has come. A dialog closes instead, since its clock would start with nobody there. */
  function turnTo(date: string): void {
    const { launch } = options()
    if (launch) launch.close()
    else void goTo(date, !saved.isIdlePause.value)
  }

  function restart(changes?: Partial<S>): void {
    if (!current.value) return
    const { setup, session } = current.value
    // With no move made, a restart would only reset the clock, and so let a player study the board for free.
    if (session.log.length === 0 && session.elapsed() > 0) return
    begin({ ...setup, ...changes, seen: setup.seen || session.log.length > 0 })
  }

  watch(
    [
      () => contentKey(options().userId),
      () => contentKey([source(), options().daily || false, options().saveKey]),
      () => options().store,
    ],
    ([user], [lastUser]) => {
      loadFirst()
      // Only now that the last user's game is put away, with its pause.
      if (user !== lastUser) paused.value = false
    },
  )
  watch(optionError, (error) => error || current.value || puzzleJob.busy.value || loadFirst())

  return {
    puzzleJob,
    /** Whose game is on the board. The prop names the next user before this one's game is put away. */
    player: () => player,
    loadFirst,
    load,
    goTo,
    turnTo,
    restart,
  }
}
