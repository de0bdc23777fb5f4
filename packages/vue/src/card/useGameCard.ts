import { computed, effectScope, shallowRef, watch, type Ref } from 'vue'
import { createContext } from '../browser/context.js'
import type { KeyHandler } from '../browser/keys.js'
import type { Message } from '../game/board-context.js'
import { contentKey } from '../game/options.js'
import { useBoardServices } from '../game/useBoardServices.js'
import type { AnyGame, GameOptions } from '../game/useGame.js'
import type { WidgetProps } from '../game/widget-props.js'
import { downloadsFor } from './download.js'
import { isLazy, PANEL_PLACES, type Feature } from './features.js'
import type { StandIn } from './playback/stand-in.js'
import type { CardBasics } from './setUpCard.js'
import { usePanels, type EverydayPanels } from './usePanels.js'
import type { BoardInput, GameView, Play } from './view.js'

type DiscardKind = 'leave' | 'restart' | 'reveal'

export type CardOptions = WidgetProps & GameOptions<unknown, unknown>

interface GameCardSetup {
  basics: CardBasics<CardOptions>
  game: AnyGame
  view: GameView
  features: readonly Feature<never>[]
  /** The widget's `v-model:paused`. */
  paused: Ref<boolean>
  loadPanels(): Promise<EverydayPanels>
}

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

function createCardState(
  { basics, game, view, paused, loadPanels }: GameCardSetup,
  panelParts: () => (() => Promise<object>)[],
) {
  const { language, focus, layout, options } = basics
  const downloads = downloadsFor(game, language)
  const panels = usePanels(game, downloads, async () => {
    const [everyday] = await Promise.all([loadPanels(), ...panelParts().map(downloads.fetchModule)])
    return everyday
  })
  const services = useBoardServices(() => game, focus, language)
  const standIn = shallowRef<StandIn<unknown>>()
  const question = shallowRef<{ action(): void; kind: DiscardKind }>()
  const playable = computed(() => game.playable.value && !standIn.value)
  const isInReach = () => playable.value && !panels.name.value

  /** Closes the panel and runs `action`, after asking if that would end a game in progress. */
  function discardFor(action: () => void, kind: DiscardKind = 'leave'): void {
    question.value = { action, kind }
    if (game.inProgress.value) panels.open('confirm')
    else confirmDiscard()
  }

  function confirmDiscard(): void {
    panels.close()
    question.value?.action()
  }

  game.canResume.value = true
  watch(paused, (isPaused) => (game.paused.value = isPaused), { immediate: true })
  watch(game.paused, (isPaused) => (paused.value = isPaused))
  // A menu opened while the first game loaded stays.
  watch(game.id, (_, before) => before && !panels.outlastsGame.value && panels.close(), { flush: 'sync' })
  watch([game.status, game.id], ([status]) => {
    if (panels.outlastsGame.value) return
    if (status === 'paused') panels.close()
    if (status === 'won' || status === 'lost') panels.open('result')
  })

  watch(game.status, (status) => status === 'revealed' && (services.message.value = undefined), {
    flush: 'sync',
  })
  // The panel of a feature that was just turned off must not stay.
  watch(
    () => contentKey(options.value.features),
    () => panels.name.value === 'feature' && panels.close(),
  )

  return {
    ...basics,
    ...services,
    ...downloads,
    game,
    view,
    panels,
    standIn,
    /** What a hint has drawn on the board. Its form is the game's own. */
    drawing: shallowRef<unknown>(),
    /** A message that no other replaces. */
    verdict: shallowRef<Message>(),
    close: panels.close,
    covered: computed(() => !!panels.name.value || game.status.value === 'paused'),
    /** Features add to these. They are offered the keys that the board does not use. */
    keyHandlers: [] as KeyHandler[],
    /** Whether the game takes moves and hints. It does not while a playback hides it. */
    playable,
    canUndo: computed(() => game.canUndo.value && isInReach()),
    canRedo: computed(() => game.canRedo.value && isInReach()),
    discardFor,
    discardKind: computed(() => question.value?.kind ?? 'leave'),
    confirmDiscard,
    askNewGame: () => discardFor(() => game.newGame()),
    /** Where the header has no room for it, the pause button is in the menu. */
    pausesFromMenu: computed(() => layout.width.value < 230),
  }
}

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
export function provideGameCard(setup: GameCardSetup): AnyGameCard {
  const scope = effectScope()
  const states = new Map<unknown, unknown>()
  const all = setup.features as readonly Feature<AnyGameCard>[]

  const isSwitchedOn = (name = '') => Reflect.get(Object(setup.basics.options.value.features), name) !== false
  const isOffered = (feature?: Feature<AnyGameCard>) => !feature?.isOffered || !!feature.isOffered(card)
  const thatAreOn = () => all.filter((feature) => isSwitchedOn(feature.name) && isOffered(feature))

  /** The parts that the card's own panels show, so that a panel opens whole. */
  const panelParts = () =>
    [
      setup.view.Switches,
      ...thatAreOn().flatMap(({ places }) => PANEL_PLACES.map((place) => places?.[place])),
    ]
      .filter(isLazy)
      .flatMap(({ load, when }) => (when ? [] : load))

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
      await thatAreOn()
        .find((feature) => feature.name === name)
        ?.activate?.(card, detail)
    },
  } as AnyGameCard)

  card.input = setup.view.useInput(playIn(card))
  for (const feature of all) if (feature.setup) card.stateOf(feature.setup)
  return card
}
