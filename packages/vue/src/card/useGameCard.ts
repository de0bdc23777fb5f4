import { effectScope } from 'vue'
import { createContext } from '../browser/context.js'
import { createCardState, type GameCardSetup } from './card-state.js'
import { isLazy, PANEL_PLACES, type Feature } from './features.js'
import type { BoardInput, Play } from './view.js'

/** What a game's card offers to its panels and features. */
export interface AnyGameCard extends ReturnType<typeof createCardState> {
  input: BoardInput
  features: {
    all: readonly Feature<AnyGameCard>[]
    /** Whether the host has left it on, and the game has what it takes. */
    isOn(name: string): boolean
    thatAreOn(): Feature<AnyGameCard>[]
  }
  /** Runs a composable once for this card, and gives every caller its result. */
  stateOf<State>(composable: (card: never) => State): State
  /** Does what a feature's button does, unless the feature is off. */
  activate(name: string | undefined, detail?: unknown): Promise<void>
}

const context = createContext<AnyGameCard>('a game’s card')

export const useGameCard = context.use

/** What the game's input is told of the card. */
function playIn(card: Omit<AnyGameCard, 'input'>): Play {
  const { game, focus, language, say, covered, layout, standIn } = card
  return {
    game,
    focus,
    language,
    say,
    covered,
    layout,
    id: () => game.id.value,
    state: () => standIn.value?.state ?? game.state.value,
    isPlayable: () => card.playable.value,
    isPlayback: () => !!standIn.value,
    play: game.play,
    report: game.report,
    props: () => card.options.value,
    preferences: game.preferences,
    isOn: card.features.isOn,
    drawing: () => card.drawing.value,
  }
}

/** Sets up a game's card, its input and its features. */
export function provideGameCard(setup: GameCardSetup, features: readonly Feature<never>[]): AnyGameCard {
  const scope = effectScope()
  const states = new Map<unknown, unknown>()
  const all = features as readonly Feature<AnyGameCard>[]

  const isSwitchedOn = (name = '') => Reflect.get(Object(setup.basics.options.value.features), name) !== false
  const isOffered = ({ startsGames, isOffered }: Feature<AnyGameCard> = {}) =>
    (!startsGames || isSwitchedOn('new')) && (!isOffered || !!isOffered(card))
  const thatAreOn = () => all.filter((feature) => isSwitchedOn(feature.name) && isOffered(feature))

  /** The parts that the card's own panels show, so that a panel opens whole. */
  const panelParts = () =>
    [
      setup.view.Switches,
      ...thatAreOn().flatMap(({ places }) => PANEL_PLACES.map((place) => places?.[place])),
    ]
      .filter(isLazy)
      .map(({ load }) => load)

  const card: AnyGameCard = context.provide({
    ...createCardState(setup, panelParts),
    features: {
      all,
      thatAreOn,
      isOn: (name) => isSwitchedOn(name) && isOffered(all.find((feature) => feature.name === name)),
    },
    stateOf(composable) {
      if (!states.has(composable))
        states.set(
          composable,
          scope.run(() => composable(card as never)),
        )
      return states.get(composable)
    },
    async activate(name, detail) {
      if (card.options.value.locked) return
      await thatAreOn()
        .find((feature) => feature.name === name)
        ?.activate?.(card, detail)
    },
  } as AnyGameCard)

  card.input = setup.view.useInput(playIn(card))
  for (const feature of all) if (feature.setup) card.stateOf(feature.setup)
  return card
}
