import { computed, effectScope, shallowRef, watch, type Ref } from 'vue'
import { createContext } from '../browser/context.js'
import type { KeyHandler } from '../browser/keys.js'
import { contentKey } from '../game/options.js'
import { useBoardCare } from '../game/useBoardCare.js'
import type { AnyGame } from '../game/useGame.js'
import type { FeatureName, WidgetProps } from '../game/widget-props.js'
import { useJob } from '../workers/useJob.js'
import { downloadFor } from './download.js'
import { useFeatures, type Feature } from './features.js'
import type { StandIn } from './playback/stand-in.js'
import type { CardBasics } from './setUpCard.js'
import { usePanels, type PanelsModule } from './usePanels.js'

type DiscardKind = 'leave' | 'restart' | 'reveal'
type AnyStandIn = Readonly<Ref<StandIn<unknown> | undefined>>

interface GameCardSetup<Card> {
  basics: CardBasics<WidgetProps>
  game: AnyGame
  /** The widget's `v-model:paused`. */
  paused: Ref<boolean>
  newGame(): unknown
  loadPanels(): Promise<PanelsModule<Card>>
  starters: readonly Feature<Card>[]
}

interface FeatureAccess {
  /** Runs a composable once for this card, and gives every caller its result. */
  stateOf<State>(composable: (card: never) => State): State
  /** Does what a feature's button does, unless the feature is off. */
  activate(name: FeatureName | undefined, detail?: unknown): Promise<void>
}

/** What a game's card offers to its panels and features. */
export type AnyGameCard = ReturnType<typeof createGameCard> &
  FeatureAccess & { options: Readonly<Ref<WidgetProps>>; standIn: AnyStandIn }

const context = createContext<AnyGameCard>('a game’s card')

export const useGameCard = context.use

function createGameCard({ basics, game, paused, ...setup }: GameCardSetup<never>, standIn: AnyStandIn) {
  const { language, focus, layout, options } = basics
  const download = downloadFor(game, language)
  const panels = usePanels({ game, language, download, load: setup.loadPanels })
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

  // The panel of a feature that was just turned off must not stay.
  watch(
    () => contentKey(options.value.features),
    () => panels.name.value === 'feature' && panels.close(),
  )

  return {
    ...useBoardCare(() => game, focus, language),
    game,
    language,
    focus,
    layout,
    features: useFeatures(setup.starters, () => options.value.features),
    panels,
    download,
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
    askNewGame: () => discardFor(setup.newGame),
    /** Where the header has no room for it, the pause button is in the menu. */
    pausesFromMenu: computed(() => layout.width.value < 230),
  }
}

/** Sets up a game's card and its features. `own` is what only this game's panels and features need. */
export function provideGameCard<Own extends Pick<AnyGameCard, 'options' | 'standIn'>>(
  setup: GameCardSetup<AnyGameCard & NoInfer<Own>>,
  own: Own,
): AnyGameCard & Own {
  const scope = effectScope()
  const states = new Map<unknown, unknown>()
  const wantedJob = useJob()

  const access: FeatureAccess = {
    stateOf<State>(composable: (card: never) => State): State {
      if (!states.has(composable))
        states.set(
          composable,
          scope.run(() => composable(card as never)),
        )
      return states.get(composable) as State
    },
    async activate(name, detail) {
      const find = () => features.thatAreOn().find((feature) => feature.name === name)
      if (find()) await panels.whenLoaded(() => find()?.activate?.(card as never, detail))
    },
  }
  const card = context.provide({ ...createGameCard(setup, own.standIn), ...own, ...access })
  const { features, panels } = card

  watch(
    () => panels.loaded.value?.features ?? setup.starters,
    (list) => {
      for (const feature of list) if (feature.setup) card.stateOf(feature.setup)
      features.all.value = list
    },
    { immediate: true, flush: 'sync' },
  )
  watch(
    // A server has no game, and so loads nothing.
    () => card.game.id.value && features.thatAreOn().some(({ isWanted }) => isWanted?.(card as never)),
    (isWanted) => isWanted && panels.whenLoaded(() => {}, wantedJob),
  )
  return card
}
