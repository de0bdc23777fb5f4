// Calls `submit` with each unsent ending until it resolves. Only a page that has a `submit` downloads this.

import { hasFields, isEntry, isFlag, isText } from '@puzzle-widgets/core/internal/records'
import { after, backOff, inTime, UNSENT, type Account } from '@puzzle-widgets/core/internal/saves'
import { signedInSenders, submitFor } from './routing.js'
import { keeperOf, unsent, type Unsent, type UnsentEntry } from './unsent.js'

/** A call that has not settled by now counts as failed. It still counts as delivered if it resolves later. */
const CALL_PATIENCE_MS = 30_000
/** The waits double from a second, up to about four minutes. */
const MOST_DOUBLINGS = 8

interface Tries {
  failures: number
  isSending?: boolean
  /** It is there while the ending waits for its next try. */
  cancelWait?(): void
}

const tries = new WeakMap<Unsent, Tries>()
/** Keys that a store may still list, because deleting is slow or has failed. */
const delivered = new Set<string>()
const readAgain = backOff(() => void deliverAll())

const isUnsentEntry = (value: unknown): value is UnsentEntry =>
  isEntry(value, { isAppWide: isFlag }) && hasFields(Object(value).ending, { game: isText })

/** What is left behind is only sent once more, by a later page. */
const forget = (keeper: Account | undefined, key: string) => void keeper?.remove([key]).catch(() => {})

async function readUnsent(keeper: Account): Promise<void> {
  for (const [key, value] of await keeper.read(UNSENT)) {
    if (delivered.has(key)) forget(keeper, key)
    else if (unsent.get(key)?.keeper !== keeper && isUnsentEntry(value)) {
      const { ending, isAppWide, saveKey, place } = value
      unsent.set(key, { ending, isAppWide, saveKey, place, owner: keeper.prefix, keeper })
    }
  }
}

/** Keeps two tabs from sending one ending at once. Where there are no locks, as on plain HTTP, both may. */
async function inOneTab(key: string, work: () => Promise<void>): Promise<void> {
  const locks = globalThis.navigator?.locks
  if (!locks) return work()
  let isAnswered = false
  try {
    await locks.request(`puzzle-widgets/${key}`, { ifAvailable: true }, (lock) => {
      isAnswered = true
      return lock ? work() : undefined
    })
  } catch (error) {
    // A sandboxed frame has the API, and may not use it.
    if (isAnswered) throw error
    await work()
  }
}

async function callSubmit(key: string, item: Unsent): Promise<void> {
  // One that came from the store and is no longer there was delivered by another tab.
  if (!item.submit && !(await item.keeper?.read(key))?.has(key)) return void unsent.delete(key)
  // Nothing is awaited between this check of the user and the call.
  const submit = submitFor(item)
  if (!submit || !unsent.has(key)) return
  const call = Promise.resolve(submit(JSON.parse(JSON.stringify(item.ending)))).then(() => {
    unsent.delete(key)
    delivered.add(key)
    // Deleting must come after the write, or that would bring the entry back.
    void Promise.resolve(item.stored).then(() => forget(item.keeper, key))
  })
  await inTime(call, CALL_PATIENCE_MS)
}

/** Each ending has its own back-off, so one that is always refused delays no other. */
export async function deliver(key: string, skipsWait = false): Promise<void> {
  const item = unsent.get(key)
  if (!item || !submitFor(item)) return
  const state = tries.get(item) ?? { failures: 0 }
  if (state.isSending || (state.cancelWait && !skipsWait)) return
  state.cancelWait?.()
  tries.set(item, Object.assign(state, { isSending: true, cancelWait: undefined }))
  // The first call on the page where the game ended does not wait for the lock.
  const first = item.submit && state.failures === 0 ? callSubmit(key, item) : undefined
  // The host's own function knows why it failed, so there is nothing to report.
  await Promise.allSettled([first, inOneTab(key, () => first ?? callSubmit(key, item))])
  state.isSending = false
  if (!unsent.has(key)) return
  state.cancelWait = after(1000 * 2 ** Math.min(state.failures++, MOST_DOUBLINGS), () => {
    state.cancelWait = undefined
    void deliver(key)
  })
}

/** Oldest first, and one at a time unless a call is slow. */
async function deliverInTurn(skipsWait: boolean): Promise<void> {
  for (const key of [...unsent.keys()].sort()) await inTime(deliver(key, skipsWait)).catch(() => {})
}

/** Sends what this page has, and what earlier pages have left for the user who is signed in. */
export async function deliverAll(skipsWait = false): Promise<void> {
  // This page's endings do not wait for the store.
  void deliverInTurn(skipsWait)
  const keepers = signedInSenders().flatMap(({ options }) => (options().submit && keeperOf(options())) || [])
  const reads = await Promise.allSettled([...new Set(keepers)].map(readUnsent))
  readAgain(reads.some(({ status }) => status === 'rejected'))
  await deliverInTurn(false)
}
