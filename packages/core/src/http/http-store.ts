import { PuzzleError } from '../game/errors.js'
import { checkObject, invalidOption, quote } from '../game/options.js'
import { isObject, isText } from '../records/format.js'
import type { RecordStore, StoreEntry } from '../saves/store.js'
import { inTime } from '../saves/timers.js'
import { dataOf, reportsSuccess, requestError, thrownError, type Envelope } from './answer.js'
import { keepTokens, type TokenSource } from './tokens.js'

// Core is typed without the DOM and Node, and both have these.
declare function fetch(url: string, init: object): Promise<unknown>
declare const AbortSignal: { timeout?(delay: number): unknown }

type Headers = Record<string, string>

export interface HttpStoreOptions {
  /** Sent as `Authorization: Bearer`. What an async function gives is kept until it is refused, or the user changes. */
  token?: TokenSource
  /** More headers, such as a CSRF token. A function is called for each request. */
  headers?: Headers | (() => Headers | Promise<Headers>)
  /** Posts in place of `fetch`, as `axios.post` does. It may give the data, a response or an envelope. */
  request?(url: string, body: object, config: { headers: Headers }): Promise<unknown>
  /** Whether an envelope reports success. By default its `code` must be 0 or 200. */
  isSuccess?(envelope: Envelope): boolean
}

/** The cards warn and retry long before this. It frees the connection. */
const TIMEOUT_MS = 30_000
/** In characters, each of up to three bytes. A browser allows 64 kB of `keepalive` requests at once. */
const MOST_KEEPALIVE_LENGTH = 16_000
/** The reasons for a failure that another token may cure. */
const TOKEN_REFUSALS = ['401', '403', 'unauthorized', 'token-expired', 'forbidden', 'not-json']
/** These say nothing about the token. After any other failure it is asked for again. */
const OUTAGES = ['request-failed', 'rate-limited', '429']

function postWithFetch(url: string, input: object, { headers }: { headers: Headers }): Promise<unknown> {
  const body = JSON.stringify(input)
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    // Lets the last moves arrive while the page closes.
    keepalive: 'entries' in input && body.length < MOST_KEEPALIVE_LENGTH,
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  })
}

function checkOptions(url: unknown, options: HttpStoreOptions): void {
  if (!isText(url)) throw invalidOption('url', url, 'a path or a URL, such as "/api/puzzles"')
  checkObject('options', options)
  const isAbsentOrFunction = (value: unknown) => value === undefined || typeof value === 'function'
  const { token, headers } = options
  if (!isAbsentOrFunction(token) && !(isText(token) && token))
    throw invalidOption('token', token, 'string, function')
  if (!isAbsentOrFunction(headers) && !isObject(headers))
    throw invalidOption('headers', headers, 'object, function')
  for (const name of ['request', 'isSuccess'] as const)
    if (!isAbsentOrFunction(options[name])) throw invalidOption(name, options[name], 'function')
}

/** A store that posts to `list`, `set` and `delete` under `url`. */
export function createHttpStore(url: string, options: HttpStoreOptions = {}): RecordStore {
  checkOptions(url, options)
  const { headers, request = postWithFetch, isSuccess = reportsSuccess } = options
  const tokenFor = options.token ? keepTokens(options.token, TIMEOUT_MS) : undefined
  const urlOf = (route: string) => `${url.replace(/\/$/, '')}/${route}`

  async function post(target: string, body: object, token?: string): Promise<unknown> {
    // Names are compared in lower case, or `fetch` would join two spellings of one header.
    const own = Object.entries((typeof headers === 'function' ? await headers() : headers) ?? {})
    const all = Object.fromEntries(own.map(([name, value]) => [name.toLowerCase(), value]))
    if (token) all.authorization = `Bearer ${token}`
    return dataOf(target, await request(target, body, { headers: all }), isSuccess)
  }

  async function call(route: string, body: object, key = '', mayRepeat = true): Promise<unknown> {
    const target = urlOf(route)
    const token = tokenFor && (await tokenFor(key.slice(0, key.indexOf('/') + 1)))
    const answer = post(target, body, token?.text).catch((thrown) => {
      throw thrown instanceof PuzzleError ? thrown : thrownError(target, thrown)
    })
    return inTime(answer, TIMEOUT_MS).catch((error: PuzzleError) => {
      const { reason = 'request-failed' } = error.details
      if (!OUTAGES.includes(reason)) token?.discard()
      if (mayRepeat && token?.isReused && TOKEN_REFUSALS.includes(reason))
        return call(route, body, key, false)
      throw error
    })
  }

  async function change(route: string, body: object, key?: string): Promise<void> {
    if (key !== undefined) await call(route, body, key)
  }

  const setMany = (entries: StoreEntry[]) => change('set', { entries }, entries[0]?.key)

  return {
    async list(prefix) {
      const entries = await call('list', { prefix }, prefix)
      if (Array.isArray(entries)) return entries
      const cause = `the data is ${quote(entries)}. Expected: an array of { key, value }.`
      throw requestError(urlOf('list'), cause, 'unexpected-answer')
    },
    set: (key, value) => setMany([{ key, value }]),
    setMany,
    delete: (keys) => change('delete', { keys }, keys[0]),
  }
}
