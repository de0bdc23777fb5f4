import { createMemoryStore, type RecordStore, type StoreEntry } from '@puzzle-widgets/core'

/** What becomes of a request. `late` ones wait for `deliver`; `unheard` ones are carried out, and then fail. */
export type Fate = 'done' | 'refused' | 'ignored' | 'late' | 'unheard'

export interface Request {
  type: 'list' | 'set' | 'delete'
  keys: string[]
  entries: StoreEntry[]
  /** In characters of JSON. */
  size: number
  /** Likewise, for the answer to a listing. */
  answerSize?: number
  sentAt: number
  /** Whether it was carried out and answered at once. */
  isPrompt?: boolean
}

/** So many requests with no time between them are pages that answer each other for ever. */
const FLOOD = 3000

/** A host's backend, and a network to it that fails as a test says. */
export class Backend {
  readonly data = createMemoryStore()
  readonly requests: Request[] = []
  /** Calling one lets its request arrive. */
  readonly late: (() => void)[] = []
  fate: (request: Request) => Fate = () => 'done'
  /** Writes that arrived under the session of another user than their keys name. */
  readonly leaks: Request[] = []
  /** A flood is not answered, or a test would never end. */
  isFlooded = false

  /**
   * One page's store. Once the page is cut off, nothing more that it sends arrives. If `session.user` is set, it
   * sees only that user's entries, and with `null` it is refused.
   */
  connect({ setMany = false, subscribe = false } = {}) {
    const session: { user?: string | null } = {}
    const sent: Request[] = []
    let isCutOff = false
    const never = new Promise<never>(() => {})

    const send = async <T>(
      type: Request['type'],
      keys: string[],
      entries: StoreEntry[],
      work: () => Promise<T>,
    ) => {
      if (isCutOff) return never
      const request: Request = {
        type,
        keys,
        entries,
        size: JSON.stringify(entries.length > 0 ? entries : keys).length,
        sentAt: Date.now(),
      }
      for (const log of [this.requests, sent]) log.push(request)
      this.isFlooded ||= this.requests.at(-FLOOD)?.sentAt === request.sentAt
      const isForeign = !!session.user && keys.some((key) => !key.startsWith(`user:${session.user}/`))
      if (isForeign && type !== 'list') this.leaks.push(request)
      const fate = this.isFlooded ? 'ignored' : session.user === null ? 'refused' : this.fate(request)
      request.isPrompt = fate === 'done'
      if (fate === 'ignored') return never
      if (fate === 'late') await new Promise<void>((resolve) => this.late.push(resolve))
      const answer = fate === 'refused' ? undefined : isForeign ? [] : await work()
      request.answerSize = JSON.stringify(answer)?.length
      if (fate === 'refused' || fate === 'unheard') throw new Error('503')
      return answer as T
    }

    const setAll = (entries: StoreEntry[]) =>
      send(
        'set',
        entries.map(({ key }) => key),
        entries,
        async () => void (await Promise.all(entries.map(({ key, value }) => this.data.set(key, value)))),
      )

    const store: RecordStore = {
      list: (prefix) => send('list', [prefix], [], () => this.data.list(prefix)),
      set: (key, value) => setAll([{ key, value }]),
      delete: (keys) => send('delete', keys, [], () => this.data.delete(keys)),
      ...(setMany && { setMany: setAll }),
      ...(subscribe && { subscribe: this.data.subscribe }),
    }
    return { store, sent, session, cutOff: () => void (isCutOff = true), isCutOff: () => isCutOff }
  }

  deliver(): void {
    for (const arrive of this.late.splice(0)) arrive()
  }

  keys = async () => (await this.data.list('')).map(({ key }) => key)

  /** Only pages that subscribe hear of it. */
  wipe = async () => this.data.delete(await this.keys())
}
