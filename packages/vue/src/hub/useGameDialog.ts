import type { PuzzleError } from '@puzzle-widgets/core'
import { getCurrentInstance, h, onDeactivated, ref, shallowRef, watch } from 'vue'
import type { Component, FunctionalComponent, Ref } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import { loadView, type GameEntry, type GameView } from '../card/view.js'
import type { Launch } from '../game/launch.js'
import type { Language } from '../i18n/language.js'
import { placeOf } from '../storage/place.js'
import { useJob } from '../workers/useJob.js'

type Request = { game: GameEntry; date?: string; isHidden?: boolean }

/** A failed download stands in place of the week, whose buttons the player needs to try again. */
const FAILURE_SHOWN_MS = 5000

interface Opener {
  /** The host's `v-model:open`. */
  isOpen: Ref<boolean>
  /** The card that the dialog belongs to. */
  anchor: Readonly<Ref<HTMLElement | undefined>>
  language: Language
  /** Whether no game may be opened. */
  isBlocked(): boolean
  /** Calls `open`, when it is the host that asks. */
  openUsual?(): void
  /** Whether `openUsual` has yet to learn what it should open. */
  isUndecided?(): boolean
  onError(error: PuzzleError): void
  /** Downloads a dialog to show in place of the usual one. */
  loadDialog?(): Promise<{ default: Component }> | undefined
  /** The props and listeners of a game's card. */
  cardOptions(game: GameEntry): object
  launch?(game: GameEntry): Partial<Launch>
}

/** Downloads a game and shows it in a dialog. */
export function useGameDialog(opener: Opener) {
  const { isOpen, language } = opener
  const component = getCurrentInstance()
  const job = useJob()
  const failure = shallowRef<PuzzleError>()
  const mounted = shallowRef<Request & { Dialog: Component; view: GameView }>()
  const wanted = shallowRef<Request>()
  const place = ref('')

  function load(request: Request): void {
    failure.value = undefined
    wanted.value = request
    void job.run(
      () =>
        language.loadModule(() =>
          Promise.all([opener.loadDialog?.() ?? import('./GameDialog.vue'), loadView(request.game)]),
        ),
      ([dialog, view]) => {
        mounted.value = { ...request, Dialog: dialog.default, view }
        if (!request.isHidden) isOpen.value = true
      },
      (error) => {
        close()
        opener.onError((failure.value = error))
      },
    )
  }

  function close(): void {
    job.cancel()
    wanted.value = mounted.value = undefined
    isOpen.value = false
  }

  function followHost(): void {
    if (!isOpen.value || opener.isBlocked()) close()
    else if ((!wanted.value || wanted.value.isHidden) && !opener.isUndecided?.()) opener.openUsual?.()
  }

  whenMounted(() => {
    place.value = placeOf(component)
    watch([isOpen, opener.isBlocked], followHost, { immediate: true })
    watch(
      () => opener.isUndecided?.(),
      () => isOpen.value && followHost(),
    )
  })
  onDeactivated(close)
  watch(failure, (shown, _, onCleanup) => {
    const timer = shown && setTimeout(() => (failure.value = undefined), FAILURE_SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })

  const GameDialog: FunctionalComponent = (_, { slots }) => {
    const { Dialog, game, view, date, isHidden } = mounted.value ?? {}
    if (!Dialog || !game || !(isHidden || isOpen.value)) return null
    const launch: Launch = { ...opener.launch?.(game), date, place: place.value, close }
    const options = { ...opener.cardOptions(game), launch }
    return h(
      Dialog,
      { game, view, options, isOpen: !isHidden, anchor: opener.anchor.value, onClose: close },
      slots,
    )
  }

  return {
    GameDialog,
    failure,
    place,
    close,
    /** `date` is a day that the player has picked. */
    open: (game: GameEntry, date?: string) => void (opener.isBlocked() || load({ game, date })),
    isLoading: (game: GameEntry) => job.busy.value && wanted.value?.game.name === game.name,
    /** Mounts a game's card out of sight, or without a game takes it away. A dialog that is open comes first. */
    mountHidden(game?: GameEntry, date?: string): void {
      if (wanted.value && !wanted.value.isHidden) return
      if (game) load({ game, date, isHidden: true })
      else if (wanted.value) close()
    },
    /** Call it with the names of the games on offer, when they change. */
    keepOnly: (names: string[]) => void (!wanted.value || names.includes(wanted.value.game.name) || close()),
  }
}
