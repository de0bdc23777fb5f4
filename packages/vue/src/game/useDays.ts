import { localDate } from '@puzzle-widgets/core/internal'
import { isInTime } from '@puzzle-widgets/core/internal/records'
import { dailySlot, dateOfSlot, stemOf } from '@puzzle-widgets/core/internal/saves'
import type { Bookmark, GameInPlay } from '@puzzle-widgets/core/internal/saves'
import { computed, ref, watch, type Ref } from 'vue'
import { storeOf } from '../storage/options.js'
import type { useSave } from '../storage/useSave.js'
import { dailyOf, hasOwnDaily, type PuzzleProps } from './address.js'
import type { GameInfo } from './info.js'
import type { Launched } from './launch.js'
import { useDailyDate } from './useDailyDate.js'
import type { WidgetProps } from './widget-props.js'

/** A player who has moved this recently is still at their puzzle, so a new day does not take it away. */
const STILL_PLAYING_MS = 30 * 60_000

const isInPlay = ({ standing }: Bookmark) => standing?.status === 'playing'

interface Card {
  info: GameInfo
  options(): PuzzleProps & Launched & Pick<WidgetProps, 'features'>
  saved: {
    current: Readonly<Ref<GameInPlay | undefined>>
    saving: Pick<ReturnType<typeof useSave>, 'overview' | 'address'>
  }
  present: Readonly<Ref<boolean>>
  turnTo(date: string): void
}

/** Decides which day's puzzle a card shows. No date stands for its ordinary game. */
export function useDays({ info, options, saved: { current, saving }, present, turnTo }: Card) {
  const { overview } = saving
  const shown = computed(() => current.value?.setup.daily)
  const { today, fixedDate, validate } = useDailyDate(
    options,
    () => (!!options().daily || !!shown.value) && present.value,
  )
  const allowsOtherPuzzles = () => options().features?.new !== false
  /** The day on which the game came onto the board. */
  const shownSince = ref('')
  let actedAt = 0

  const dailyOn = (date?: string) =>
    date ? dailyOf(info, options(), date, options().launch?.settingsOn?.(date)) : undefined

  /** The date of a slot, if it holds one of this card's daily puzzles. */
  function ownDate({ slot }: Bookmark): string | undefined {
    const daily = dailyOn(dateOfSlot(slot))
    return daily && dailySlot(daily) === slot ? daily.date : undefined
  }

  /** Whether this card was the last to play in a slot. A save of an earlier version has no place. */
  function wasPlayedHere(bookmark: Bookmark): boolean {
    const address = saving.address()
    if (!address) return false
    const isOwnSlot = ownDate(bookmark)
      ? bookmark.card === stemOf(address)
      : bookmark.slot.startsWith(stemOf(address))
    return isOwnSlot && [address.place, ''].includes(bookmark.place)
  }

  /** The day that the host's props, or the player's pick in a tile, ask for. */
  function first(): string | undefined {
    const { launch, daily } = options()
    return launch?.date ?? fixedDate.value ?? (daily ? localDate(Date.now()) : undefined)
  }

  /** Whether the host or a tile has named one puzzle, which a reload then always opens. */
  function isPuzzleFixed(): boolean {
    const { launch, daily, puzzle } = options()
    return !!launch || !allowsOtherPuzzles() || (daily ? typeof daily === 'string' : puzzle !== undefined)
  }

  /** A reload goes back to the game that the player was at just now, or had gone to today. Otherwise to `usual`. */
  function lastPlayed(usual: string | undefined): string | undefined {
    const last = !isPuzzleFixed() && overview.bookmarks.find(wasPlayedHere)
    if (!last) return usual
    const [date, now] = [ownDate(last), Date.now()]
    const isStillAtIt = isInPlay(last) && Math.abs(now - last.at) < STILL_PLAYING_MS
    const isTodays = !hasOwnDaily(options()) && (date ?? localDate(last.at)) === localDate(now)
    return isStillAtIt || isTodays ? date : usual
  }

  /** Whether the board has something other than today's puzzle, and ought to have that by now. */
  const isOutOfDate = computed(
    () =>
      !fixedDate.value &&
      !!current.value &&
      shown.value !== today.value &&
      shownSince.value !== today.value &&
      !!(shown.value ?? options().daily),
  )

  const sync = { flush: 'sync' } as const
  watch(
    () => current.value?.id,
    () => (shownSince.value = localDate(Date.now())),
    sync,
  )
  watch(
    () => current.value?.session.log.length,
    () => (actedAt = Date.now()),
    sync,
  )

  watch(today, (date, _, onCleanup) => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function turnOver(wasInProgress: boolean): void {
      // Without a store, a game that leaves the board is gone.
      if (!isOutOfDate.value || (wasInProgress && !storeOf(options()))) return
      const quiet = Math.abs(Date.now() - actedAt)
      if (wasInProgress && quiet < STILL_PLAYING_MS)
        timer = setTimeout(() => turnOver(true), STILL_PLAYING_MS - quiet)
      else turnTo(date)
    }
    turnOver(current.value?.session.status === 'playing')
    onCleanup(() => clearTimeout(timer))
  })

  return {
    today,
    shown,
    allowsOtherPuzzles,
    dailyOn,
    first,
    lastPlayed,
    validate,
    offersToday: computed(() => {
      // The hub has a way back to today of its own.
      const asked = options().launch?.nextStep ? first() : fixedDate.value
      if (!shown.value || asked === shown.value) return isOutOfDate.value
      return shown.value !== today.value && !hasOwnDaily(options())
    }),
    /** The date that "Daily puzzle" stands for. */
    dailyDate: () => (hasOwnDaily(options()) ? fixedDate.value : localDate(Date.now())),
    hasOrdinaryGame: computed(
      () =>
        !!shown.value &&
        allowsOtherPuzzles() &&
        overview.bookmarks.some((one) => !dateOfSlot(one.slot) && wasPlayedHere(one) && isInPlay(one)),
    ),
    /** The latest earlier day whose puzzle is half played, and could still mend the streak. */
    unfinished: computed(() =>
      overview.bookmarks
        .map((one) => isInPlay(one) && ownDate(one))
        .find((date): date is string => !!date && date < today.value && isInTime(date, Date.now())),
    ),
  }
}
