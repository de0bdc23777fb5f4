import { BOT_STRENGTHS, checkObject, oneOf } from '@puzzle-widgets/core/internal'
import { checkAppearanceProps, type AppearanceProps } from '../theme/appearance.js'

/** Makes the host's link to a puzzle. `puzzle` is text that the `puzzle` prop accepts. */
export type ShareUrl = (shared: { game: string; puzzle: string }) => string

/** Any card accepts all of these, since an app's defaults reach every game. */
const FEATURE_NAMES = [
  'new',
  'hints',
  'notes',
  'check',
  'reveal',
  'daily',
  'opponent',
  'records',
  'practice',
  'import',
  'share',
  'print',
  'picture',
  'custom',
  'help',
  'clock',
  'fullscreen',
] as const

/** Every feature is on, unless it is set to `false`. */
export type PuzzleFeatures = { [Name in (typeof FEATURE_NAMES)[number]]?: boolean }

/** What a game's widget takes besides its game's own props. */
export interface WidgetProps extends AppearanceProps {
  /** The card's title, or `false` for none. By default it is the game's name. */
  heading?: string | false
  /** Features to turn off, as in `{ print: false }`. */
  features?: PuzzleFeatures
  /** `false` leaves out the built-in buttons under the board. */
  toolbar?: boolean
  /** A bot to race, by strength; `true` is `medium`. Without it, the player can choose one in the menu. */
  opponent?: boolean | 'easy' | 'medium' | 'hard'
  /** Makes the link that "Copy a link" gives. Without it, no link is offered. */
  shareUrl?: ShareUrl
}

/** `ownFeatures` names those of the card's game. */
export function checkWidgetProps(props: WidgetProps, ownFeatures: readonly string[]): void {
  const { opponent = false, features = {} } = props
  oneOf('opponent', opponent, [...BOT_STRENGTHS, true, false])
  checkObject('features', features)
  for (const [name, isOn] of Object.entries(features)) {
    oneOf('features', name, [...new Set([...FEATURE_NAMES, ...ownFeatures])])
    oneOf(`features.${name}`, isOn ?? true, [true, false])
  }
  checkAppearanceProps(props)
}
