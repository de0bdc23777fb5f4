import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { checkRecordStore, createHttpStore, createMemoryStore } from '../index.js'

const [ANN, BOB] = ['user:ann/a', 'user:bob/a']
const axiosResponse = (data, status = 200) => ({ status, data, headers: {}, config: {} })
const answering = (answer, options?) => createHttpStore('/api', { request: async () => answer, ...options })
const failure = (reason, words = '') => ({
  code: 'storage-failed',
  details: { reason },
  message: expect.stringContaining(words),
})

function createBackend() {
  const rows = createMemoryStore()
  return async (url, { prefix, entries, keys }) => {
    if (url === '/api/list') return rows.list(prefix)
    if (url === '/api/delete') await rows.delete(keys)
    if (url === '/api/set') for (const { key, value } of entries) await rows.set(key, value)
    return null
  }
}

/** A backend that takes only the tokens in `valid`, and notes each key with the token that it came under. */
function signedStore(token, valid = /./) {
  const seen = []
  const request = async (_, { entries }, { headers }) => {
    const text = headers.authorization.slice('Bearer '.length)
    seen.push(`${entries[0].key} ${text}`)
    return valid.test(text) ? null : Response.json({ code: 'token-expired' }, { status: 401 })
  }
  return { seen, store: createHttpStore('/api', { token, request }) }
}

describe('an HTTP store', () => {
  it.each([
    ['the data', (data) => data],
    ['a fetch response', (data) => Response.json(data)],
    ['an axios response', axiosResponse],
    ['an envelope that leaves null out', (data) => ({ code: 200, msg: 'ok', ...(data && { data }) })],
    ['an envelope in a response', (data) => axiosResponse({ code: '0000', data })],
    ['a flag of success', (data) => ({ success: true, data })],
    ['data beside an empty error', (data) => ({ data, error: null })],
  ])('meets the contract through a function that gives %s', async (_, wrap) => {
    const backend = createBackend()
    await checkRecordStore(createHttpStore('/api/', { request: (...given) => backend(...given).then(wrap) }))
  })

  it('posts JSON with its headers, and keeps only short writes alive', async () => {
    const fetch = vi.fn(async () => Response.json([]))
    vi.stubGlobal('fetch', fetch)
    const store = createHttpStore('/api', { token: 'abc', headers: async () => ({ 'X-CSRF': '1' }) })
    await store.set(ANN, 1)
    await store.set(ANN, 'long'.repeat(4000))
    await store.list(ANN)
    expect(fetch.mock.calls[0]).toEqual([
      '/api/set',
      {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: 'Bearer abc', 'x-csrf': '1' },
        body: '{"entries":[{"key":"user:ann/a","value":1}]}',
        keepalive: true,
        signal: expect.any(AbortSignal),
      },
    ])
    expect(fetch.mock.calls.map(([, { keepalive }]) => keepalive)).toEqual([true, false, false])
  })

  it.each([
    ['an expired session', { code: 401, msg: '认证失败' }, '401', 'code 401. It said: 认证失败'],
    ['the same in a response', Response.json({ code: 401 }), '401', 'code 401'],
    ['a login page', new Response('<html>Sign in</html>'), 'not-json', 'login page'],
    ['a login page from axios', axiosResponse('<html>'), 'not-json', 'login page'],
    ['a refusal', Response.json({ code: 'store-full' }, { status: 413 }), 'store-full', 'status 413'],
    ['a proxy’s page', new Response('<html>', { status: 502 }), '502', 'POST /api/set failed'],
    ['an interceptor that swallows errors', undefined, 'unexpected-answer', 'undefined'],
    ['an error beside no data', { data: null, error: new Error() }, 'unexpected-answer', 'no sign'],
    ['a good code with a bad flag', { code: 200, success: false }, '200', 'code 200'],
  ])('does not take %s for a write', async (_, answer, reason, words) => {
    await expect(answering(answer).set(ANN, 1)).rejects.toMatchObject(failure(reason, words))
  })

  it('names what a request threw, and a listing that is no array', async () => {
    const throwing = (error) => createHttpStore('/api', { request: () => Promise.reject(error) }).list(ANN)
    const response = axiosResponse({ code: 'forbidden', message: 'Not yours.' }, 403)
    await expect(throwing({ response })).rejects.toMatchObject(failure('forbidden', 'Not yours.'))
    await expect(throwing(new Error('offline'))).rejects.toMatchObject(failure('request-failed', 'offline'))
    await expect(answering({ code: 200 }).list(ANN)).rejects.toMatchObject(failure('unexpected-answer'))
  })

  it('can be told what success is', async () => {
    const isSuccess = ({ code }) => code === 1
    expect(await answering({ code: 1, data: [] }, { isSuccess }).list(ANN)).toEqual([])
    await expect(answering({ code: 0 }, { isSuccess }).set(ANN, 1)).rejects.toMatchObject(failure('0'))
  })

  it.each(['request', 'token'])('gives up on a %s that never answers', async (option) => {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const store = answering(null, {
      [option]: vi.fn(async () => 'abc').mockReturnValueOnce(new Promise(() => {})),
    })
    const refused = expect(store.set(ANN, 1)).rejects.toThrow('did not answer')
    await vi.advanceTimersByTimeAsync(30_000)
    await refused
  })
})

describe('a token', () => {
  const numbered = () => {
    let count = 0
    return async () => `t${++count}`
  }

  it('is fetched once for each user in turn', async () => {
    const { store, seen } = signedStore(numbered())
    await Promise.all([store.set(ANN, 1), store.set(ANN, 2)])
    await store.set(BOB, 1)
    await store.set(ANN, 3)
    expect(seen).toEqual([`${ANN} t1`, `${ANN} t1`, `${BOB} t2`, `${ANN} t3`])
  })

  it('is fetched each time for keys that name no user', async () => {
    const { store, seen } = signedStore(numbered())
    for (const value of [1, 2]) await store.set('user:/a', value)
    expect(seen).toEqual(['user:/a t1', 'user:/a t2'])
  })

  it('is read each time from a function that is not async', async () => {
    const { store, seen } = signedStore(vi.fn(() => 'new').mockReturnValueOnce('old'))
    await store.set(ANN, 1)
    await store.set(ANN, 2)
    expect(seen).toEqual([`${ANN} old`, `${ANN} new`])
  })

  it('is replaced once when it has expired', async () => {
    const valid = { test: (text) => text === (seen.length === 1 ? 't1' : 't2') && seen.length < 4 }
    const { store, seen } = signedStore(numbered(), valid)
    await store.set(ANN, 1)
    await store.set(ANN, 2)
    await expect(store.set(ANN, 3)).rejects.toMatchObject(failure('token-expired'))
    expect(seen.map((line) => line.slice(-2))).toEqual(['t1', 't1', 't2', 't2', 't3'])
  })

  it('is not used if the user changed while it was fetched', async () => {
    const { store, seen } = signedStore(async () => 'bob')
    const [ann] = await Promise.allSettled([store.set(ANN, 1), store.set(BOB, 1)])
    expect(ann.reason.message).toContain('the user changed')
    expect(seen).toEqual([`${BOB} bob`])
  })

  it('is asked for again after its function has failed', async () => {
    const { store, seen } = signedStore(vi.fn(async () => 'abc').mockResolvedValueOnce(undefined))
    await expect(store.set(ANN, 1)).rejects.toThrow('token cannot be undefined')
    await store.set(ANN, 1)
    expect(seen).toEqual([`${ANN} abc`])
  })
})
