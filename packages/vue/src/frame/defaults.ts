import { computed, inject, hasInjectionContext, toValue } from 'vue'
import type { ComputedRef, InjectionKey, MaybeRefOrGetter, Plugin } from 'vue'
import type { MessageOverrides } from '../locales/messages.js'
import type { AppearanceProps, GameProps, SharingProps } from './options.js'

export type PuzzleDefaults = AppearanceProps & SharingProps & Pick<GameProps, 'userId' | 'userName' | 'store'>

const DEFAULTS: InjectionKey<MaybeRefOrGetter<PuzzleDefaults>> = Symbol()

/** Sets defaults for every widget in an app. A ref or getter keeps them live. */
export const PuzzleWidgets: Plugin<[MaybeRefOrGetter<PuzzleDefaults>?]> = {
  install(app, defaults = {}) {
    app.provide(DEFAULTS, defaults)
  },
}

function mergeMessages(shared: MessageOverrides = {}, own: MessageOverrides = {}): MessageOverrides {
  const sections = Object.keys({ ...shared, ...own }) as (keyof MessageOverrides)[]
  return Object.fromEntries(sections.map((section) => [section, { ...shared[section], ...own[section] }]))
}

/** The given options, over the app's defaults. A null or undefined option counts as not given. */
export function withAppDefaults<T extends object>(
  options: MaybeRefOrGetter<T>,
): ComputedRef<T & PuzzleDefaults> {
  const defaults = hasInjectionContext() ? inject(DEFAULTS, {}) : {}
  return computed(() => {
    const given = Object.entries(toValue(options)).filter(([, value]) => value != null)
    const shared = toValue(defaults)
    const own: PuzzleDefaults = Object.fromEntries(given)
    return { ...shared, ...own, messages: mergeMessages(shared.messages, own.messages) } as T & PuzzleDefaults
  })
}
