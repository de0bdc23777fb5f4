import type { PuzzleError } from '@puzzle-widgets/core'
import { openSave } from '@puzzle-widgets/core/internal/saves'
import type { Board, Save, SavedSetup, Settings } from '@puzzle-widgets/core/internal/saves'
import { computed, getCurrentInstance, reactive, shallowRef } from 'vue'
import { openClockChannel } from './clock-channel.js'
import { connect, findAccount } from './connect.js'
import type { SlotOwner } from './options.js'
import { placeOf } from './place.js'
import { keepSettings, settingsGroup } from './settings.js'

interface Card<Setup, State, Move> {
  kind: string
  preferences: Settings
  board: Omit<Board<Setup, State, Move>, 'onChange' | 'onDamage'>
  onError(error: PuzzleError): void
}

/** Holds a card's save and settings open, and turns the store's troubles into a warning. Play goes on regardless. */
export function useSave<Setup extends SavedSetup, State, Move>(card: Card<Setup, State, Move>) {
  const { kind, preferences, board } = card
  const component = getCurrentInstance()
  const initialPreferences = { ...preferences }
  const player = reactive({ name: '' })
  const failure = shallowRef<PuzzleError>()
  const damage = shallowRef<PuzzleError>()
  const hasOther = shallowRef(false)
  let userId: SlotOwner['userId']
  let save: Save | undefined
  let clocks: ReturnType<typeof openClockChannel>
  let closers: (() => void)[] = []

  function onChange(): void {
    const error = save?.failure()
    hasOther.value = !!save?.hasOther()
    if (!error === !failure.value) return
    failure.value = error
    if (error) card.onError(error)
  }

  function onDamage(error: PuzzleError): void {
    card.onError(error)
    // Damage to an earlier game is no concern of a player whose present one is whole.
    if (error.details.keys?.some((key) => key.includes(board.current()?.id ?? '/saves/')))
      damage.value = error
  }

  function close(): void {
    for (const closer of closers) closer()
    closers = []
    save = clocks = failure.value = damage.value = undefined
    hasOther.value = false
  }

  /** Resolves once the settings and any saved game are back. Without a store there is no wait. */
  function open(owner: SlotOwner, source: string): Promise<void> | undefined {
    const account = findAccount(owner)
    close()
    // With no store to bring them back from, settings last as long as their user does.
    if (account || owner.userId !== userId) {
      Object.assign(preferences, initialPreferences)
      player.name = ''
    }
    userId = owner.userId
    if (!account) return undefined
    const disconnect = connect(account)
    const address = { kind, saveKey: owner.saveKey, source, place: placeOf(component) }
    save = openSave(account, address, { ...board, onChange, onDamage } as Board)
    if (!account.isLocal)
      clocks = openClockChannel((id, clock) => id === board.current()?.id && save?.takeClocks([clock]))
    closers = [
      save.close,
      keepSettings(account, settingsGroup(kind, owner.saveKey), preferences),
      keepSettings(account, 'player', player),
      () => clocks?.close(),
      disconnect,
    ]
    return save.ready
  }

  return {
    warning: computed(() => failure.value ?? damage.value),
    forgetDamage: () => void (damage.value = undefined),
    player,
    hasOther,
    save: () => save,
    saveClock(isPaused: boolean): void {
      const game = board.current()
      const clock = game && save?.saveClock(game, isPaused)
      if (clock) clocks?.send(game.id, clock)
    },
    open,
    close,
  }
}
