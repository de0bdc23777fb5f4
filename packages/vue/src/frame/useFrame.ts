import {
  computed,
  inject,
  provide,
  shallowRef,
  watch,
  type Component,
  type InjectionKey,
  type Ref,
} from 'vue'
import type { Language } from '../locales/language.js'
import { formatTime, useFrameText } from './text.js'
import type { AnyGame } from './useGame.js'
import { usePanels, type FramePanels } from './usePanels.js'

export interface Message {
  /** A getter, so that a message on show follows a change of language. */
  text(): string
  /** `spoken` is for screen readers only. */
  tone?: 'error' | 'spoken'
}

type DiscardKind = 'leave' | 'restart' | 'reveal'

export type Frame = ReturnType<typeof provideFrame<FramePanels>>

const FRAME: InjectionKey<unknown> = Symbol()

export const useFrame = () => inject(FRAME) as Frame

/** What surrounds a board: the open panel, the message line, and asking before a game is thrown away. */
export function provideFrame<Panels extends FramePanels>(
  game: AnyGame,
  language: Language,
  pausedModel: Ref<boolean>,
  loadPanels: () => Promise<Panels>,
) {
  const t = useFrameText(language)
  const { open, panel, ...panelLoading } = usePanels(game, () => loadPanels().finally(language.load))
  const message = shallowRef<Message>()
  const lazyPanel = shallowRef<{ component: Component; props: object }>()
  const pendingDiscard = shallowRef<{ action(): void; kind: DiscardKind }>()

  const say = (text: Message['text'], tone?: Message['tone']) => void (message.value = { text, tone })
  const close = () => open()

  /** Closes the panel and runs `action`, after asking if that would end a game in progress. */
  function discardFor(action: () => void, kind: DiscardKind = 'leave'): void {
    pendingDiscard.value = { action, kind }
    if (game.inProgress.value) open('confirm')
    else confirmDiscard()
  }

  function confirmDiscard(): void {
    close()
    pendingDiscard.value?.action()
  }

  /** Opens a panel whose code loads on first use. */
  function openLazy<Props extends object>(
    load: () => Promise<{ default: new () => { $props: Props } }>,
    props: NoInfer<Props>,
  ): void {
    void game.helper.run(
      () => load().finally(language.load),
      (module) => {
        lazyPanel.value = { component: module.default, props }
        open('lazy')
      },
      (error) => {
        close()
        game.report(error, () => openLazy(load, props))
      },
    )
  }

  function step(type: 'undo' | 'redo'): boolean {
    const changed = game.act({ type })
    if (changed) say(() => t(type === 'undo' ? 'undone' : 'redone'), 'spoken')
    return changed
  }

  watch(pausedModel, (paused) => (game.paused.value = paused), { immediate: true })
  watch(game.paused, (paused) => (pausedModel.value = paused))
  watch(
    game.id,
    (_, before) => {
      // A menu opened while the first game loaded stays, and so does word that a picture failed.
      if (!before) return
      close()
      message.value = undefined
    },
    { flush: 'sync' },
  )
  watch([game.status, game.id], ([status], [before]) => {
    if (status === 'paused') close()
    if (status === 'won' && before !== 'loading') say(() => t('wonIn', { time: formatTime(game.elapsed()) }))
    if (status === 'won' || status === 'lost') open('result')
  })

  const frame = {
    game,
    panel,
    ...panelLoading,
    lazyPanel,
    openLazy,
    message,
    /** Says who won, while there is an opponent. */
    verdict: shallowRef<() => string>(),
    /** Whether something lies over the board, which then takes no input. */
    covered: computed(() => !!panel.value || game.status.value === 'paused'),
    say,
    close,
    discardFor,
    discardKind: computed(() => pendingDiscard.value?.kind ?? 'leave'),
    confirmDiscard,
    undo: () => step('undo'),
    redo: () => step('redo'),
  }
  provide(FRAME, frame)
  return frame
}
