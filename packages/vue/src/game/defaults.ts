import {
  computed,
  hasInjectionContext,
  inject,
  toValue,
  type ComputedRef,
  type InjectionKey,
  type MaybeRefOrGetter,
  type Plugin,
} from 'vue'
import type { MessageOverrides } from '../games/message-overrides.js'
import type { AppearanceProps } from '../theme/appearance.js'
import { withChoicesFor, type AppChoices } from './app-choices.js'
import type { GameInfo } from './info.js'
import { defined, type GameProps } from './options.js'
import type { WidgetProps } from './widget-props.js'

export type PuzzleDefaults = AppearanceProps &
  Pick<WidgetProps, 'shareUrl' | 'features'> &
  Pick<GameProps, 'userId' | 'userName' | 'store' | 'idlePause' | 'restDays' | 'locked' | 'submit'> & {
    choices?: AppChoices
    /** The app's own games, each from `defineGame`. They come after the built-in ones. */
    games?: readonly (GameInfo & { load(): Promise<unknown> })[]
  }

/** The app's `choices` and `games` are kept apart, since a card's props of those names mean something else. */
export type WithDefaults<Options> = Options &
  Omit<PuzzleDefaults, 'choices' | 'games'> & {
    appChoices?: AppChoices
    appGames?: unknown
    appSubmit?: GameProps['submit']
  }

const DEFAULTS: InjectionKey<MaybeRefOrGetter<PuzzleDefaults>> = Symbol()

/** Sets defaults for every widget in an app. A ref or getter keeps them live. */
export const PuzzleWidgets: Plugin<[MaybeRefOrGetter<PuzzleDefaults>?]> = {
  install(app, defaults = {}) {
    app.provide(DEFAULTS, defaults)
  },
}

function mergeMessages(shared: MessageOverrides = {}, own: MessageOverrides = {}): MessageOverrides {
  const sections = Object.keys({ ...shared, ...own })
  return Object.fromEntries(sections.map((section) => [section, { ...shared[section], ...own[section] }]))
}

/** The given options, over the app's defaults. A null or undefined option counts as not given. */
export function withAppDefaults<T extends object>(
  options: MaybeRefOrGetter<T>,
): ComputedRef<WithDefaults<T>> {
  const defaults = hasInjectionContext() ? inject(DEFAULTS, {}) : {}
  return computed(() => {
    const { choices: appChoices, games: appGames, ...shared }: PuzzleDefaults = toValue(defaults)
    const own: PuzzleDefaults = defined(toValue(options))
    // Anything but an object is left for the widget to refuse.
    const features =
      typeof (own.features ?? {}) === 'object' ? { ...shared.features, ...own.features } : own.features
    return {
      ...shared,
      ...own,
      appChoices,
      appGames,
      appSubmit: shared.submit,
      features,
      messages: mergeMessages(shared.messages, own.messages),
    } as WithDefaults<T>
  })
}

/** The same for one game, whose `choices` then include the app's. */
export function withGameDefaults<T extends object>(
  options: MaybeRefOrGetter<T>,
  game: GameInfo,
): ComputedRef<WithDefaults<T>> {
  const merged = withAppDefaults(options)
  return computed(() => withChoicesFor(game, merged.value))
}
