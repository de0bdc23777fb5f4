import type { GameResult, PuzzleError, RecordStore } from '@puzzle-widgets/core'
import { createWriter, keyPart, openJournal, resultKey, storageError } from '@puzzle-widgets/core/internal'
import { unreadableError, userPrefix, type SavedGame } from '@puzzle-widgets/core/internal'
import { onScopeDispose, reactive, shallowRef } from 'vue'
import type { GameName, GameProps } from '../frame/options.js'
import { useListener } from '../frame/usePresence.js'
import { storeOf } from './options.js'
import { keepPreferences, type Preferences } from './preferences.js'
import { claimNumber, fingerprint } from './slots.js'

/** A store that has not answered by now is treated as failing, and play starts without it. */
const PATIENCE_MS = 3000

interface Client<Setup, Move> {
  game: GameName
  preferences: Preferences
  /** Takes over a stored game. Throws if it cannot be played. */
  adopt(game: SavedGame<Setup, Move>): void
  onError(error: PuzzleError): void
}

/** Connects a widget to its slot in the store: its game, its preferences and its user's results. */
export function useSaving<Setup, Move>(client: Client<Setup, Move>) {
  /** Why something is not, or was not, saved. Play goes on regardless. */
  const warning = shallowRef<PuzzleError>()
  const player = reactive({ name: '' })
  const initialPreferences = { ...client.preferences }
  let slot: ReturnType<typeof openSlot> | undefined

  function noteOutcome(error?: PuzzleError): void {
    const wasFailing = warning.value?.code === 'storage-failed'
    if (wasFailing === !!error) return
    warning.value = error
    if (error) client.onError(error)
  }

  function openSlot(store: RecordStore, { userId, saveKey }: GameProps, source: string) {
    const user = userPrefix(userId)
    const owner = `${client.game}/${keyPart(saveKey)}`
    const name = `${user}saves/${owner}/${fingerprint(source)}`
    const claim = saveKey ? undefined : claimNumber(store, name)
    const write = createWriter(store, noteOutcome)
    const journal = openJournal<Setup, Move>(store, `${name}-${claim?.number ?? 1}/`, write)
    const kept = [
      keepPreferences(store, `${user}preferences/${owner}`, client.preferences, write),
      keepPreferences(store, `${user}preferences/player`, player, write),
    ]
    let isOpen = true
    let resumedId: string | undefined
    let reading: Promise<void> | undefined
    let isStale = false

    async function read(alongside: Promise<string[]>[] = []): Promise<void> {
      const adopt = (game: SavedGame<Setup, Move>) => {
        if (isOpen) client.adopt(game)
        resumedId = game.id
      }
      try {
        const keys = (await Promise.all([...alongside, journal.read(adopt)])).flat()
        if (keys.length === 0 || !isOpen) return
        const error = unreadableError(keys)
        client.onError(error)
        // Damage to an earlier game is no concern of a player whose present one is whole.
        if (keys.some((key) => key.includes(resumedId ?? '/saves/'))) warning.value = error
      } catch (cause) {
        if (isOpen) noteOutcome(storageError(cause))
      }
    }

    /** Catches up with other tabs: one read at a time, and none while this tab is hidden. */
    function refresh(): void {
      isStale = true
      if (reading || !isOpen || globalThis.document?.hidden) return
      isStale = false
      reading = read().then(() => {
        reading = undefined
        if (isStale) refresh()
      })
    }

    async function record(result: GameResult): Promise<void> {
      const isStored = await write(resultKey(userId, result.id, result.outcome), result)
      if (!isStored || result.outcome === 'unfinished') return
      // The end supersedes the start, which would only slow reading. One left behind does no harm.
      await store.delete([resultKey(userId, result.id, 'unfinished')]).catch(() => {})
    }

    const unsubscribe = store.subscribe?.((keys) => keys.some(journal.isNews) && refresh())
    let timer: ReturnType<typeof setTimeout>
    const ready = new Promise<void>((resolve) => {
      timer = setTimeout(() => resolve(noteOutcome(storageError('it did not answer'))), PATIENCE_MS)
      void read(kept.map(({ loaded }) => loaded)).then(resolve)
    }).then(() => clearTimeout(timer))

    return {
      ready,
      journal,
      refresh,
      record,
      /** Records the end of a game whose start, but not whose end, is on record. */
      async complete(result: GameResult): Promise<void> {
        const endKey = resultKey(userId, result.id, result.outcome)
        const found = await store.list(endKey.replace(/\w+$/, '')).catch(() => [])
        if (found.length > 0 && found.every(({ key }) => key !== endKey)) await record(result)
      },
      close(): void {
        isOpen = false
        clearTimeout(timer)
        claim?.release()
        unsubscribe?.()
        for (const { close } of kept) close()
      },
    }
  }

  function close(): void {
    slot?.close()
    slot = undefined
  }

  // A store need not announce changes, so coming back to the page is also a reason to look.
  const refresh = () => slot?.refresh()
  useListener(() => globalThis.document, 'visibilitychange', refresh)
  useListener(() => globalThis.window, 'focus', refresh)
  onScopeDispose(close, true)

  return {
    warning,
    player,
    slot: () => slot,
    close,
    /** Resolves once the preferences and any saved game are back. Without a store there is no wait. */
    open(options: GameProps, source: string): Promise<void> | undefined {
      const store = storeOf(options)
      close()
      warning.value = undefined
      if (!store) return undefined
      Object.assign(client.preferences, initialPreferences)
      player.name = ''
      return (slot = openSlot(store, options, source)).ready
    },
  }
}
