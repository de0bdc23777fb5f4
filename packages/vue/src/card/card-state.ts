import { computed, shallowRef, watch, type Ref } from 'vue'
import type { KeyHandler } from '../browser/keys.js'
import type { Message } from '../game/board-context.js'
import type { NextStep } from '../game/launch.js'
import { contentKey } from '../game/options.js'
import { useBoardServices } from '../game/useBoardServices.js'
import type { AnyGame, GameOptions } from '../game/useGame.js'
import type { WidgetProps } from '../game/widget-props.js'
import { useFrameText } from '../messages/card.js'
import { storeOf } from '../storage/options.js'
import { downloadsFor } from './download.js'
import type { StandIn } from './playback/stand-in.js'
import type { CardBasics } from './setUpCard.js'
import { usePanels, type EverydayPanels } from './usePanels.js'
import type { GameView } from './view.js'

type DiscardKind = 'leave' | 'restart' | 'reveal'

export type CardOptions = WidgetProps & GameOptions<unknown, unknown>

export interface GameCardSetup {
  basics: CardBasics<CardOptions>
  game: AnyGame
  view: GameView
  /** The widget's `v-model:paused`. */
  paused: Ref<boolean>
  loadPanels(): Promise<EverydayPanels>
}

/** A game's card apart from its features: its panels, its messages, and what stands in for the board. */
export function createCardState(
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

  const t = useFrameText(language)
  const { days } = game

  /**
   * Closes the panel and runs `action`, after asking if that would end a game in progress. A daily puzzle has a
   * save of its own, so going from one or to one ends nothing.
   */
  function discardFor(action: () => void, kind: DiscardKind = 'leave', isDaily = game.isSavedApart()): void {
    const staysSaved = kind === 'leave' && isDaily && !!storeOf(options.value)
    question.value = { action, kind }
    if (game.inProgress.value && !staysSaved) panels.open('confirm')
    else confirmDiscard()
  }

  function openDay(date = days.dailyDate()): void {
    if (date !== days.shown.value) discardFor(() => game.goTo(date), 'leave', true)
    else if (game.status.value === 'won' || game.status.value === 'lost') panels.open('result')
    else panels.close()
  }

  function askNewGame(): void {
    if (days.allowsOtherPuzzles() && !options.value.locked) discardFor(() => game.newGame())
  }

  const nextStep = computed((): NextStep | undefined => {
    const { launch } = options.value
    const hubsStep = days.shown.value
      ? launch?.nextStep?.(days.shown.value, game.name)
      : launch?.afterPractice
    if (hubsStep) return hubsStep
    if (days.offersToday.value) return { action: 'daily', label: t('dailyOffer'), run: () => openDay() }
    return days.allowsOtherPuzzles() ? { action: 'again', label: t('newGame'), run: askNewGame } : undefined
  })

  function confirmDiscard(): void {
    panels.close()
    question.value?.action()
  }

  game.canResume.value = true
  watch(paused, (isPaused) => (game.paused.value = isPaused), { immediate: true })
  // At once, or a pause that is lifted in the same tick would come back through the model.
  watch(game.paused, (isPaused) => (paused.value = isPaused), { flush: 'sync' })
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
    () =>
      (panels.name.value === 'feature' || (panels.name.value === 'level' && !days.allowsOtherPuzzles())) &&
      panels.close(),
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
    askNewGame,
    openDay,
    /** Where the player is led after an ending. */
    nextStep,
    /** Where the header has no room for it, the pause button is in the menu. */
    pausesFromMenu: computed(() => layout.width.value < 250),
  }
}
