import type { PuzzleError } from '@puzzle-widgets/core'
import { getCurrentInstance, h, onDeactivated, ref, shallowRef, watch } from 'vue'
import type { Component, FunctionalComponent, Ref } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import type { GameEntry, GameView } from '../card/view.js'
import type { Launch } from '../game/launch.js'
import type { Language } from '../i18n/language.js'
import { placeOf } from '../storage/place.js'
import { useJob } from '../workers/useJob.js'

interface Opener {
  /** The host's `v-model:open`. */
  isOpen: Ref<boolean>
  /** The card that the dialog belongs to. */
  anchor: Readonly<Ref<HTMLElement | undefined>>
  language: Language
  /** Whether no game may be opened. */
  isClosed(): boolean
  /** Calls `open`, when it is the host that asks. */
  openUsual?(): void
  onError(error: PuzzleError): void
  /** The props and listeners of a game's card. */
  cardOptions(game: GameEntry): object
  launch?(game: GameEntry): Partial<Launch>
}

/** Downloads a game and shows it in a dialog. Its card stays mounted, so a store that is down loses no game. */
export function useGameDialog(opener: Opener) {
  const { isOpen, language } = opener
  const component = getCurrentInstance()
  const job = useJob()
  const failure = shallowRef<PuzzleError>()
  const loaded = shallowRef<{ Dialog: Component; game: GameEntry; view: GameView; date?: string }>()
  const isReady = ref(false)
  /** The name of the game that is being downloaded. */
  const awaited = ref<string>()
  const place = ref('')

  function load(game: GameEntry, date: string | undefined, then?: () => void): void {
    failure.value = undefined
    awaited.value = game.name
    void job.run(
      () => language.loadModule(() => Promise.all([import('./GameDialog.vue'), game.load()])),
      ([dialog, view]) => {
        loaded.value = { Dialog: dialog.default, game, view: view.default, date }
        then?.()
      },
      (error) => {
        close()
        opener.onError((failure.value = error))
      },
    )
  }

  /** With a date it opens that day's puzzle, and otherwise the ordinary game. */
  function open(game: GameEntry, date?: string): void {
    if (!opener.isClosed()) load(game, date, () => (isReady.value = isOpen.value = true))
  }

  function close(): void {
    job.cancel()
    isReady.value = isOpen.value = false
  }

  function followHost(): void {
    if (!isOpen.value || opener.isClosed()) close()
    else if (!isReady.value) opener.openUsual?.()
  }

  whenMounted(() => {
    place.value = placeOf(component)
    watch([isOpen, opener.isClosed], followHost, { immediate: true })
  })
  onDeactivated(close)

  const GameDialog: FunctionalComponent = (_, { slots }) => {
    if (!loaded.value) return null
    const { Dialog, game, view, date } = loaded.value
    const launch: Launch = {
      ...opener.launch?.(game),
      isOpen: isReady.value && isOpen.value,
      date,
      place: place.value,
    }
    const options = { ...opener.cardOptions(game), launch }
    return h(Dialog, { game, view, options, anchor: opener.anchor.value, onClose: close }, slots)
  }

  return {
    GameDialog,
    failure,
    place,
    open,
    isLoading: (game: GameEntry) => job.busy.value && awaited.value === game.name,
    /** Mounts a game's card out of sight, unless there is a card already. */
    mountClosed: (game: GameEntry, date?: string) =>
      void (loaded.value || job.busy.value || load(game, date)),
    /** Call it with the names of the games on offer, when they change. */
    keepOnly(names: string[]): void {
      if (!awaited.value || names.includes(awaited.value)) return
      close()
      loaded.value = undefined
    },
  }
}
