import type { PuzzleError } from '@puzzle-widgets/core'
import type { Daily } from '@puzzle-widgets/core/internal'
import { openSave } from '@puzzle-widgets/core/internal/saves'
import type { Account, Address, Board, Save, SavedSetup, Settings } from '@puzzle-widgets/core/internal/saves'
import { computed, getCurrentInstance, reactive, shallowRef } from 'vue'
import { openClockChannel } from './clock-channel.js'
import { connect, findAccount } from './connect.js'
import type { SlotOwner } from './options.js'
import { loadBackups } from './load-backups.js'
import { placeOf } from './place.js'
import { keepSettings, settingsGroup } from './settings.js'
import { createOverview } from './useOverview.js'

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
  const { overview, followBookmarks, followSummary, forget } = createOverview()
  let opened: { account: Account; address: Address } | undefined
  let save: Save | undefined
  let daily: Daily | undefined
  let stopSummary: (() => void) | undefined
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

  function closeSave(): void {
    save?.close()
    save = daily = failure.value = damage.value = undefined
    hasOther.value = false
  }

  function close(): void {
    closeSave()
    for (const closer of closers) closer()
    closers = []
    opened = clocks = stopSummary = undefined
    forget()
  }

  /** Opens a daily puzzle's slot, or else the card's own. Resolves once any game in it is on the board. */
  function openSlot(next?: Daily): Promise<void> | undefined {
    if (!opened) return undefined
    const { account, address } = opened
    daily = next
    save = openSave(account, { ...address, daily }, { ...board, onChange, onDamage } as Board, loadBackups)
    // Only a daily puzzle has a streak to tell of.
    if (daily) stopSummary ??= followSummary(account)
    return save.ready
  }

  /** Resolves once the settings and any saved game are back. Without a store there is no wait. */
  function open(owner: SlotOwner, source: string, first?: Daily, place?: string): Promise<void> | undefined {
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
    const { saveKey } = owner
    opened = {
      account,
      address: { kind, saveKey, source, place: saveKey ? '' : (place ?? placeOf(component)) },
    }
    const ready = openSlot(first)
    if (!account.isLocal)
      clocks = openClockChannel((id, clock) => id === board.current()?.id && save?.takeClocks([clock]))
    closers = [
      followBookmarks(account),
      () => stopSummary?.(),
      keepSettings(account, settingsGroup(kind, owner.saveKey), preferences),
      keepSettings(account, 'player', player),
      () => clocks?.close(),
      disconnect,
    ]
    return ready
  }

  return {
    warning: computed(() => failure.value ?? damage.value),
    forgetDamage: () => void (damage.value = undefined),
    player,
    hasOther,
    overview,
    save: () => save,
    address: () => opened?.address,
    /** The daily puzzle whose slot is open. */
    daily: () => daily,
    saveClock(isPaused: boolean): void {
      const game = board.current()
      const clock = game && save?.saveClock(game, isPaused)
      if (clock) clocks?.send(game.id, clock)
    },
    open,
    close,
    openSlot,
    closeSave,
  }
}
