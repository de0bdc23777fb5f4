import { createMemoryStore, type GameSettings, type PuzzleError } from '@puzzle-widgets/core'
import { addDays, parseSettings, range, weekdayOf } from '@puzzle-widgets/core/internal'
import {
  dailySlot,
  dailyStanding,
  dateOfSlot,
  savedStanding,
  slotAt,
  unrecorded,
  upgradeSaves,
  type DailyStanding,
} from '@puzzle-widgets/core/internal/saves'
import { computed, onMounted, ref, watch, type Component, type Ref } from 'vue'
import { absorbSecondClick } from '../browser/absorb-second-click.js'
import { createContext } from '../browser/context.js'
import { createFocusScope } from '../browser/focus-scope.js'
import type { GameEntry } from '../card/view.js'
import { useStreak, type StreakSource } from '../features/daily/useStreak.js'
import { allowsArchive, dailyOf, sourceOf, type PuzzleProps } from '../game/address.js'
import { withChoicesFor } from '../game/app-choices.js'
import { withAppDefaults } from '../game/defaults.js'
import type { GameCallbacks } from '../game/events.js'
import type { Launch } from '../game/launch.js'
import { contentKey } from '../game/options.js'
import { askedSettings, checkChoices } from '../game/settings.js'
import { checkSubmit, useSubmit } from '../game/submit/useSubmit.js'
import { useDailyDate } from '../game/useDailyDate.js'
import { useOptionError } from '../game/useOptionError.js'
import { checkWidgetProps, type WidgetProps } from '../game/widget-props.js'
import { listGames } from '../games/app-games.js'
import { GAMES } from '../games/index.js'
import { provideLanguage } from '../i18n/language.js'
import { findAccount } from '../storage/connect.js'
import { loadBackups } from '../storage/load-backups.js'
import { checkStorageProps, temporaryStores } from '../storage/options.js'
import { useOverview } from '../storage/useOverview.js'
import type { Contest } from './contest-state.js'
import { useGameDialog } from './useGameDialog.js'

export interface TileGame {
  entry: GameEntry
  /** What its card gets besides the tile's props. */
  props?: GameSettings & Pick<WidgetProps, 'heading' | 'features'>
  /** Whether its daily puzzle has the settings that the game suggests for each weekday. */
  followsWeek?: boolean
}

interface TileParts {
  props(): PuzzleProps & WidgetProps
  /** Picks from the app's games. Throws if the host's props are wrong. */
  games(listed: readonly GameEntry[]): TileGame[]
  callbacks: GameCallbacks<unknown, unknown>
  isOpen: Ref<boolean>
  /** The game to open when the host does not say which. */
  usualGame(): TileGame
  nextStep?: Launch['nextStep']
  /** For a hub. Its puzzles are the server's while `isUsed`, also before there is a `contest` to tell of them. */
  server?: {
    isUsed(): boolean
    contest(): Contest | undefined
    loadDialog(): Promise<{ default: Component }>
  }
}

const isButtonOfTile = (target: Element) => !!target.closest('button') && !target.closest('.pw-dialog-layer')

export type Tile = ReturnType<typeof createTile>

const context = createContext<Tile>('a hub or a launcher')

export const useTile = context.use

/** All that the hub and the launcher know of their games without downloading them, and the way into one. */
export const provideTile = (parts: TileParts): Tile => context.provide(createTile(parts))

function createTile(parts: TileParts) {
  const given = withAppDefaults(parts.props)
  // A tile learns how its games stand from a store, so it needs one even where nothing is to be kept.
  const temporaryStore = createMemoryStore()
  temporaryStores.add(temporaryStore)
  const options = computed(() =>
    given.value.store === false ? { ...given.value, store: temporaryStore } : given.value,
  )
  const language = provideLanguage(() => options.value)
  const { root, bindings, keepFocus } = createFocusScope()
  const mountedAt = ref(0)
  const report = (error: PuzzleError) => parts.callbacks.onError?.(error)
  const usesServer = () => !!parts.server?.isUsed()
  const contest = computed(() => parts.server?.contest())
  const today = computed(() => contest.value?.date ?? localToday.value)
  const {
    today: localToday,
    fixedDate,
    isToday,
    validate,
  } = useDailyDate(
    () => options.value,
    () => !!mountedAt.value && !!options.value.daily,
  )
  const propsOf = (game: TileGame) => withChoicesFor(game.entry, { ...options.value, ...game.props })
  const readGames = () => parts.games(listGames(options.value))

  const optionError = useOptionError(() => {
    // A host's own game may have features of any name.
    const hasOwnGame = readGames().some(({ entry }) => !GAMES.includes(entry))
    checkWidgetProps(options.value, hasOwnGame ? Object.keys(options.value.features ?? {}) : [])
    checkStorageProps(options.value)
    checkSubmit(options.value)
    validate()
    for (const game of readGames()) {
      const [{ settings }, props] = [game.entry, propsOf(game)]
      if (!settings || props.puzzle !== undefined) continue
      checkChoices({ settings }, props.choices)
      parseSettings({ settings }, askedSettings(game.entry, props, props.choices))
    }
  }, report)

  const listed = computed(() => (optionError.value ? [] : readGames()))
  const games = computed(() => listed.value.filter(({ entry }) => contest.value?.offers(entry.name) ?? true))
  const names = computed(() => games.value.map(({ entry }) => entry.name))
  const submit = useSubmit(
    () => options.value,
    () => names.value,
  )
  const gameNamed = (name: string) => games.value.find(({ entry }) => entry.name === name)
  const overview = useOverview(() => (mountedAt.value && !optionError.value ? options.value : undefined))

  /** The game's suggestion for the weekday, as far as the app's `choices` allow it. */
  function weekdaySettings(game: TileGame, date: string): GameSettings {
    const { choices = {} } = propsOf(game)
    const suggested = (game.followsWeek && game.entry.dailySettings?.(date)) || {}
    const allows = (name: keyof GameSettings) =>
      (choices[name] as unknown[] | undefined)?.includes(suggested[name]) ?? true
    if (!allows('size') || !allows('variant')) return {}
    const { difficulty, ...shape } = suggested
    return difficulty && allows('difficulty') ? suggested : shape
  }

  const dailyOn = (game: TileGame, date: string) =>
    dailyOf(game.entry, propsOf(game), date, weekdaySettings(game, date))

  /** The slot of a day's puzzle, or without a date that of the ordinary game. */
  function slotOn(game: TileGame, date?: string): string {
    if (date) return dailySlot(dailyOn(game, date))
    const [props, account] = [propsOf(game), mountedAt.value && findAccount(options.value)]
    const address = {
      kind: game.entry.name,
      saveKey: props.saveKey,
      source: sourceOf(game.entry, props),
      place: dialog.place.value,
    }
    return account ? slotAt(account, address) : ''
  }

  /** The date of the puzzles on show. A launcher without `daily` has none. */
  const date = computed(() => (options.value.daily ? (fixedDate.value ?? today.value) : undefined))

  const dialog = useGameDialog({
    isOpen: parts.isOpen,
    anchor: root,
    language,
    isBlocked: () => !!options.value.locked || !!optionError.value,
    openUsual: () => open(parts.usualGame()),
    isUndecided: () =>
      usesServer()
        ? !contest.value?.date && !contest.value?.trouble
        : games.value.length > 1 && !overview.summary && !overview.error,
    loadDialog: () => (usesServer() ? parts.server?.loadDialog() : undefined),
    onError: report,
    cardOptions: ({ name }) => ({
      ...parts.props(),
      ...gameNamed(name)?.props,
      ...parts.callbacks,
      daily: fixedDate.value ?? options.value.daily,
      store: options.value.store,
    }),
    launch: ({ name }) => ({
      settingsOn: (day) => weekdaySettings(gameNamed(name) ?? games.value[0], day),
      streakGames: names.value,
      nextStep: parts.nextStep,
    }),
  })

  const canOpen = ({ entry }: TileGame) => !usesServer() || !!contest.value?.canOpen(entry.name)
  const open = (game: TileGame, day?: string) =>
    canOpen(game) ? dialog.open(game.entry, day) : dialog.close()

  const streakSource = computed((): StreakSource => ({
    // Without a `user-id`, the store cannot say which of its wins are those of the token's holder.
    wins: usesServer() && (options.value.userId === undefined || contest.value?.isStranger) ? {} : overview,
    moreDays: contest.value?.wonDays,
    games: names.value,
    restDays: options.value.restDays,
  }))
  // A server may be on another day, so it draws no week.
  const week = () =>
    mountedAt.value && date.value
      ? range(7, 1 - weekdayOf(today.value)).map((day) => addDays(today.value, day))
      : []
  const streak = useStreak(() => streakSource.value, today, week)

  /** A game whose page closed at its very end. Only its card can store the result, and emit `end`. */
  const awaitingResult = computed(() => {
    for (const { slot, at } of overview.summary && !usesServer() ? unrecorded(overview) : []) {
      const day = date.value && dateOfSlot(slot)
      const game = at < mountedAt.value && games.value.find((one) => slotOn(one, day) === slot)
      if (game) return { slot, day, entry: game.entry }
    }
    return undefined
  })
  watch(
    () => awaitingResult.value?.slot,
    () => dialog.mountHidden(awaitingResult.value?.entry, awaitingResult.value?.day),
  )

  watch([() => overview.summary, () => overview.bookmarks], ([summary]) => {
    const account = findAccount(options.value)
    // A user without results has no saves of an earlier version either.
    if (account && summary && summary.count + overview.latest.length > 0)
      void upgradeSaves(account, loadBackups)
  })
  watch(
    () => !!overview.error,
    () => overview.error && report(overview.error),
  )
  watch(
    () => streak.value.error?.message,
    () => streak.value.error && !optionError.value && report(streak.value.error),
  )
  // The next user's clock must not start on a board that they did not open.
  watch(
    () => contentKey(options.value.userId),
    () => date.value && overview.summary && dialog.close(),
    { flush: 'sync' },
  )
  // These take away buttons that may hold the focus.
  watch([dialog.failure, () => options.value.locked], () => keepFocus())
  watch(names, dialog.keepOnly)
  watch(usesServer, dialog.close)
  onMounted(() => (mountedAt.value = Date.now()))
  onMounted(() => root.value && absorbSecondClick(root.value, isButtonOfTile))

  return {
    ...dialog,
    options,
    language,
    root,
    bindRoot: bindings.ref,
    listed,
    games,
    canOpen,
    submit,
    isOpen: parts.isOpen,
    callbacks: parts.callbacks,
    overview,
    today,
    date,
    isToday,
    streak,
    streakSource,
    open,
    report,
    error: computed(() => optionError.value ?? streak.value.error ?? dialog.failure.value),
    hasArchive: computed(() => allowsArchive(options.value) && !usesServer()),
    allSettings: (game: TileGame, day: string) => ({
      ...askedSettings(game.entry, propsOf(game), propsOf(game).choices),
      ...(contest.value?.settingsOf(game.entry.name) ?? weekdaySettings(game, day)),
    }),
    /** False until the server has said how its puzzles stand. */
    isKnown: () => !usesServer() || !!contest.value?.date,
    standingOn(game: TileGame, day?: string): DailyStanding {
      if (usesServer()) return contest.value?.standingOf(game.entry.name) ?? { status: 'new' }
      return day ? dailyStanding(overview, dailyOn(game, day)) : savedStanding(overview, slotOn(game))
    },
  }
}
