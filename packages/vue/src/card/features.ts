import type { Component } from 'vue'
import type { Icon } from '../controls/AppIcon.js'
import type { Message } from '../game/board-context.js'
import type { WidgetProps } from '../game/widget-props.js'
import type { Language } from '../i18n/language.js'

/** The menu's groups, with what a break needs: the game in play, the daily habit, and the card itself. */
const MENU_PLACES = ['gameMenu', 'dailyMenu', 'cardMenu'] as const
/** The groups under "More": aids for this game, other ways to play, and the puzzle on the board. */
export const MORE_PLACES = ['aidsMenu', 'playMenu', 'puzzleMenu'] as const

export type MenuPlace = (typeof MENU_PLACES | typeof MORE_PLACES)[number]

/** The places inside the card's own panels. */
export const PANEL_PLACES = [
  ...MENU_PLACES,
  ...MORE_PLACES,
  'settings',
  // Above and below the buttons that start a game. The first is given the picked `settings`.
  'levelNote',
  'levelPanel',
  // In the result: terms for its list of figures, text after any ending and after a win, and buttons.
  'figures',
  'result',
  'win',
  'resultActions',
] as const

/** Where a feature can put a component. */
export type Place =
  | (typeof PANEL_PLACES)[number]
  | 'header'
  | 'counter'
  | 'toolbar'
  | 'aboveBoard'
  /** In the board's top drawing layer, while there is a drawing. */
  | 'overBoard'
  /** Under the board, while an error shows. */
  | 'remedy'
  /** Links after the message. */
  | 'messageLine'

/** A component that is downloaded when it is first shown. */
export interface LazyPart<Card = never> {
  load(): Promise<object>
  /** Its export in that module. */
  exported: string
  /** Whether it shows. In a panel's place it is downloaded with the panels all the same. */
  when?(card: Card): unknown
}

export const lazy = <Module extends object, Card = never>(
  load: () => Promise<Module>,
  exported: keyof Module & string,
  when?: (card: Card) => unknown,
): LazyPart<Card> => ({ load, exported, when })

export const isLazy = (part: Component | LazyPart | undefined): part is LazyPart =>
  !!part && 'exported' in part

export interface MenuEntry<Card> {
  place: MenuPlace
  /** Its `data-action`, if that is not the feature's name. */
  action?: string
  icon: Icon
  label(language: Language, card: Card): string
  isShown?(card: Card): unknown
  isOff?(card: Card): boolean
}

/** All that a card knows of a feature. It comes with the card, so whatever is large is a lazy part. */
export interface Feature<Card> {
  /** Its key in the `features` prop. Without one, it is always on. */
  name?: string
  /** It leads to another puzzle, so `features.new` turns it off too. */
  startsGames?: boolean
  /** Whether the game has what it takes. By default it has. */
  isOffered?(card: Card): unknown
  /** Runs once. The feature's components get what it returns from `card.stateOf(setup)`. */
  setup?(card: Card): unknown
  places?: { [Name in Place]?: Component | LazyPart<Card> }
  menuItem?: MenuEntry<Card>
  /** What its menu item, its button and its key do. */
  activate?(card: Card, detail?: unknown): unknown
  key?: string
  /** For the message line, while nothing else is said. */
  restingMessage?(card: Card): Message | undefined
  /** The pixels of height that the host's props ask for on its behalf. */
  reserves?(props: WidgetProps): number
}
