import { accountOf, type Account } from '@puzzle-widgets/core/internal/saves'
import { watch } from 'vue'
import { browserStore } from './browser-store.js'
import { storeOf, type StorageProps } from './options.js'

const connections = new Map<Account, { count: number; listening: AbortController }>()

export function findAccount(options: StorageProps): Account | undefined {
  const store = storeOf(options)
  // Anything else is refused where the props are checked.
  return typeof store === 'object' ? accountOf(store, options.userId, store === browserStore) : undefined
}

/** A store need not announce changes, so coming back to the page is a reason to look. All cards share one look. */
function listenToPage(account: Account): AbortController {
  const listening = new AbortController()
  const { signal } = listening
  const refresh = () => globalThis.document?.hidden || account.refresh()
  globalThis.document?.addEventListener('visibilitychange', refresh, { signal })
  for (const type of ['focus', 'online']) globalThis.window?.addEventListener(type, refresh, { signal })
  globalThis.window?.addEventListener('pagehide', account.outbox.flush, { signal })
  return listening
}

/**
 * Keeps an account in touch with the page, until the function that it gives is called. A card also says that its
 * user is signed in. Something that outlives a sign-out, such as a Pinia store, is no card.
 */
export function connect(account: Account, isCard = true): () => void {
  const connection = connections.get(account) ?? { count: 0, listening: listenToPage(account) }
  connections.set(account, connection)
  connection.count++
  const leave = isCard ? account.attend() : undefined
  return () => {
    leave?.()
    if (--connection.count > 0) return
    connection.listening.abort()
    connections.delete(account)
  }
}

/** Calls `open` for the account that the options name, if any, and closes what it opened when they change. */
export function watchAccount(
  options: () => StorageProps | undefined,
  open?: (account?: Account) => (() => void) | undefined,
  isCard = true,
): void {
  watch(
    () => findAccount(options() ?? { store: false }),
    (account, _, onCleanup) => {
      const disconnect = account && connect(account, isCard)
      const close = open?.(account)
      onCleanup(() => {
        close?.()
        disconnect?.()
      })
    },
    { immediate: true },
  )
}
