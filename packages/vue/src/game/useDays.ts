import { dayNumberOf, daysBetween, localDate } from '@puzzle-widgets/core/internal'
import { dailyStreak, MENDING_DAYS, parseRestDays } from '@puzzle-widgets/core/internal/records'
import { dailySlot, dateOfSlot, stemOf, streakDays } from '@puzzle-widgets/core/internal/saves'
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

interface Card {
  info: GameInfo
  options(): PuzzleProps & Launched & Pick<WidgetProps, 'features'>
  saved: {
    current: Readonly<Ref<GameInPlay | undefined>>
    saving: Pick<ReturnType<typeof useSave>, 'overview' | 'address'>
  }
  present: Readonly<Ref<boolean>>
  goTo(date: string | undefined): unknown
}

/** Decides which day's puzzle a card shows. No date stands for its ordinary game. */
export function useDays({ info, options, saved: { current, saving }, present, goTo }: Card) {
  const { overview } = saving
  const shown = computed(() => current.value?.setup.daily)
  const { today, fixedDate, ...dates } = useDailyDate(
    options,
    () => (!!options().daily || !!shown.value) && present.value,
  )
  const mayChange = () => options().features?.new !== false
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
    const [stem, places] = [stemOf(address), [address.place, '']]
    return ownDate(bookmark)
      ? places.some((place) => bookmark.place === stem + place)
      : bookmark.slot.startsWith(stem) && places.includes(bookmark.place)
  }

  function first(): string | undefined {
    const { launch, daily } = options()
    if (launch) return launch.date
    return fixedDate.value ?? (daily ? localDate(Date.now()) : undefined)
  }

  /** After a reload, the card goes back to where the player had gone that day. */
  function lastPlayed(usual: string | undefined): string | undefined {
    const { launch, daily, puzzle } = options()
    const last = overview.bookmarks.find(wasPlayedHere)
    const isHostsChoice = launch || !mayChange() || (daily ? typeof daily === 'string' : puzzle !== undefined)
    if (!last || isHostsChoice) return usual
    const [date, now, isInProgress] = [ownDate(last), Date.now(), last.standing?.status === 'playing']
    if (isInProgress && Math.abs(now - last.at) < STILL_PLAYING_MS) return date
    if (hasOwnDaily(options())) return usual
    return (date ?? localDate(last.at)) === localDate(now) ? date : usual
  }

  /** Whether the board has something other than today's puzzle, and ought to have that by now. */
  const isBehind = computed(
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
      if (!isBehind.value || options().launch?.isOpen === false || (wasInProgress && !storeOf(options())))
        return
      const quiet = Math.abs(Date.now() - actedAt)
      if (wasInProgress && quiet < STILL_PLAYING_MS)
        timer = setTimeout(() => turnOver(true), STILL_PLAYING_MS - quiet)
      else goTo(date)
    }
    turnOver(current.value?.session.status === 'playing')
    onCleanup(() => clearTimeout(timer))
  })

  watch(
    [() => options().launch?.isOpen, () => options().launch?.date],
    ([isOpen, date]) => isOpen && goTo(date),
  )

  const streakOf = (days: Set<number>) =>
    dailyStreak(days, localDate(Date.now()), parseRestDays(options().restDays)).current

  return {
    today,
    shown,
    mayChange,
    dailyOn,
    first,
    lastPlayed,
    validate(): void {
      dates.validate()
      // The host's calendar may fail on any day that the streak asks about.
      streakOf(streakDays(overview, options().launch?.streakGames ?? [info.name]))
    },
    offersToday: computed(() => {
      if (!shown.value || fixedDate.value === shown.value) return isBehind.value
      return shown.value !== today.value && !hasOwnDaily(options())
    }),
    /** The date that "Daily puzzle" stands for. */
    dailyDate: () => (hasOwnDaily(options()) ? fixedDate.value : localDate(Date.now())),
    hasOrdinaryGame: computed(
      () =>
        !!shown.value &&
        mayChange() &&
        overview.bookmarks.some(
          (one) => !dateOfSlot(one.slot) && wasPlayedHere(one) && one.standing?.status === 'playing',
        ),
    ),
    /** The latest earlier day whose puzzle is half played, and could still mend the streak. */
    unfinished: computed(() =>
      overview.bookmarks
        .map((one) => one.standing?.status === 'playing' && ownDate(one))
        .find(
          (date): date is string =>
            !!date && date < today.value && daysBetween(date, today.value) <= MENDING_DAYS,
        ),
    ),
    /** A game's own result may not be in the overview yet. */
    streakAfter({ setup: { daily }, session }: GameInPlay): number | undefined {
      if (!daily || (storeOf(options()) && !overview.summary)) return undefined
      const days = streakDays(overview, [info.name])
      const isInTime = daysBetween(daily, localDate(Date.now())) <= MENDING_DAYS
      if (session.status === 'won' && isInTime) days.add(dayNumberOf(daily))
      try {
        return streakOf(days)
      } catch {
        // The ending must still be announced. `validate` reports the calendar once the result is in.
        return undefined
      }
    },
  }
}
