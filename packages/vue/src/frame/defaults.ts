import { computed, inject, hasInjectionContext, toValue } from 'vue'
import type { ComputedRef, InjectionKey, MaybeRefOrGetter, Plugin } from 'vue'
import type { AppearanceProps, GameProps, SharingProps } from './options.js'

export type PuzzleDefaults = AppearanceProps & SharingProps & Pick<GameProps, 'userId' | 'userName' | 'store'>

const DEFAULTS: InjectionKey<MaybeRefOrGetter<PuzzleDefaults>> = Symbol()

/** Sets defaults for every widget in an app. A ref or getter keeps them live. */
export const PuzzleWidgets: Plugin<[MaybeRefOrGetter<PuzzleDefaults>?]> = {
  install(app, defaults = {}) {
    app.provide(DEFAULTS, defaults)
  },
}

/** The given options, over the app's defaults. A null or undefined option counts as not given. */
export function withAppDefaults<T extends object>(
  options: MaybeRefOrGetter<T>,
): ComputedRef<T & PuzzleDefaults> {
  const defaults = hasInjectionContext() ? inject(DEFAULTS, {}) : {}
  return computed(() => {
    const given = Object.entries(toValue(options)).filter(([, value]) => value != null)
    return { ...toValue(defaults), ...Object.fromEntries(given) } as T & PuzzleDefaults
  })
}
