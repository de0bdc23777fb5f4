import type { PuzzleError } from '../game/errors.js'
import { AT_ONCE, setEntries, storageError, type RecordStore } from './store.js'
import { backOff, inTime } from './timers.js'

/** In characters of JSON, for all requests on their way. Browsers allow 64 kB of `keepalive` requests at once. */
const MOST_LENGTH = 56_000

/** The newest value of a key. It is kept until it is stored, and every request for the key is answered. */
interface Draft {
  key: string
  value?: unknown
  state?: 'due' | 'sent' | 'waiting' | 'stored'
  unanswered: number
  /** A request with an older value was answered after this one left, and may have landed on top of it. */
  mayBeOverwritten?: boolean
  onStored: (() => void)[]
}

interface Sender {
  prefix: string
  maySend(): boolean | Promise<boolean>
  onStored(key: string): void
  onFailureChange(): void
}

/** Gets the newest value of each key into a store. What is refused or ignored is sent again until it arrives. */
export function openOutbox(store: RecordStore, sender: Sender) {
  const drafts = new Map<string, Draft>()
  const inState = (wanted: Draft['state']) => [...drafts.values()].filter(({ state }) => state === wanted)
  const unstored = () => [...drafts.values()].filter(({ state }) => state !== 'stored')
  const onTheWay = { requests: 0, length: 0 }
  let isAllowed = true
  let sending: Promise<void> | undefined
  /** It lasts until all is stored, so that a warning does not flicker. */
  let failure: PuzzleError | undefined
  // One entry is all that a failing backend should be asked to bear. Its success brings the rest.
  const retryLater = backOff(() => inState('waiting').slice(0, 1).forEach(enqueue))
  const sendSoon = () => void (sending ??= Promise.resolve().then(sendDue))

  function setFailure(error?: PuzzleError): void {
    if (!error === !failure) return
    failure = error
    sender.onFailureChange()
  }

  /** Last in line, so that an entry which is always refused does not use up every retry. */
  function enqueue(draft: Draft): void {
    drafts.delete(draft.key)
    drafts.set(draft.key, Object.assign(draft, { state: 'due' }))
    sendSoon()
  }

  const lengthOf = ({ key, value }: Draft) => JSON.stringify({ key: sender.prefix + key, value }).length

  /** As many as fit beside what is on its way. An entry that is too long for that goes alone. */
  function takeBatch(due: Draft[]): Draft[] {
    let { length } = onTheWay
    const fitting = due
      .slice(0, store.setMany ? AT_ONCE : 1)
      .filter((draft) => (length += lengthOf(draft)) <= MOST_LENGTH)
    return onTheWay.requests < AT_ONCE
      ? due.splice(0, onTheWay.requests > 0 ? fitting.length : fitting.length || 1)
      : []
  }

  function send(batch: Draft[]): void {
    const sent = batch.map(({ key, value, onStored }) => ({ key, value, onStored: [...onStored] }))
    for (const draft of batch)
      Object.assign(draft, { state: 'sent', mayBeOverwritten: false, unanswered: draft.unanswered + 1 })

    // It runs twice for a request that is answered after we gave up on it.
    function settle(error?: PuzzleError): void {
      batch.forEach((draft, index) => {
        if (!error) sent[index].onStored.forEach((resolve) => resolve())
        if (sent[index].value !== draft.value) draft.mayBeOverwritten = true
        else if (!error) sender.onStored(Object.assign(draft, { state: 'stored', onStored: [] }).key)
        else if (draft.state === 'sent') draft.state = 'waiting'
        if (draft.state === 'stored' && draft.mayBeOverwritten) enqueue(draft)
        if (draft.state === 'stored' && !draft.unanswered) drafts.delete(draft.key)
      })
      if (!error) inState('waiting').forEach(enqueue)
      else if (inState('waiting').length > 0) setFailure(error)
      if (unstored().length === 0) setFailure(undefined)
      retryLater(!!failure)
    }

    const entries = sent.map(({ key, value }) => ({ key: sender.prefix + key, value }))
    const request = setEntries(store, entries).finally(() => batch.forEach((draft) => draft.unanswered--))
    const onRefusal = (cause: unknown) => settle(storageError(cause))
    const length = batch.reduce((sum, draft) => sum + lengthOf(draft), 0)
    count(1, length)
    void request.then(() => settle(), onRefusal)
    void inTime(Promise.allSettled([request]))
      .catch(onRefusal)
      .then(() => count(-1, -length))
  }

  function count(requests: number, length: number): void {
    onTheWay.requests += requests
    onTheWay.length += length
    sendSoon()
  }

  async function sendDue(): Promise<void> {
    sending = undefined
    if (inState('due').length === 0) return
    const permission = sender.maySend()
    isAllowed = permission === true || (await permission)
    const due = inState('due')
    if (!isAllowed) retryLater(true)
    if (!isAllowed) return due.forEach((draft) => (draft.state = 'waiting'))
    for (let batch = takeBatch(due); batch.length > 0; batch = takeBatch(due)) send(batch)
  }

  return {
    /** Resolves once the key has this value or a later one in the store, however long that takes. */
    write(key: string, value: unknown, mayQueue = false): Promise<void> {
      const draft = Object.assign(drafts.get(key) ?? { key, unanswered: 0, onStored: [] }, { value }) as Draft
      const stored = new Promise<void>((resolve) => draft.onStored.push(resolve))
      if (!mayQueue) inTime(stored).catch((error) => isAllowed && setFailure(error))
      enqueue(draft)
      return stored
    },
    /** Sends what is waiting for a retry. */
    flush: () => inState('waiting').forEach(enqueue),
    isUnstored: (key: string) => (drafts.get(key)?.state ?? 'stored') !== 'stored',
    unstored: () => unstored().map(({ key, value }) => [key, value] as const),
    failure: () => failure,
  }
}
