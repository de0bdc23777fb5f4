import type { ComputedRef } from 'vue'
import { createContext } from '../browser/context.js'
import { provideFocusScope, type FocusScope } from '../browser/focus-scope.js'
import { withAppDefaults, withGameDefaults, type WithDefaults } from '../game/defaults.js'
import type { GameInfo } from '../game/info.js'
import type { LockProps } from '../game/options.js'
import { provideLanguage, type Language } from '../i18n/language.js'
import type { AppearanceProps } from '../theme/appearance.js'
import { useLayout, type Layout } from './useLayout.js'

export interface CardProps extends AppearanceProps, LockProps {
  /** The card's title, or `false` for none. By default it is the name of the game or of the card. */
  heading?: string | false
}

export interface CardBasics<Options extends CardProps = CardProps> {
  options: ComputedRef<WithDefaults<Options>>
  language: Language
  focus: FocusScope
  layout: Layout
}

const context = createContext<CardBasics>('a Puzzle Widgets card')

export const useCardBasics = context.use

/** What every card starts with: its props over the app's defaults, its language, its focus and its layout. */
export function setUpCard<Options extends CardProps>(
  read: () => Options,
  game?: GameInfo,
): CardBasics<Options> {
  const options = game ? withGameDefaults(read, game) : withAppDefaults(read)
  const focus = provideFocusScope()
  return context.provide({
    options,
    language: provideLanguage(() => options.value),
    focus,
    layout: useLayout(focus.root),
  })
}
