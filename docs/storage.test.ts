import { checkRecordStore } from '@puzzle-widgets/core'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished, vi } from 'vitest'

const PAGE = readFileSync(new URL('storage.md', import.meta.url), 'utf8')

function example(name) {
  const [, source] = new RegExp(`export (function ${name}[^]*?)\`\`\``).exec(PAGE)
  return new Function(`return ${source}`)()
}

it('shows an HTTP store and a backend that meet the contract', async () => {
  const entries = new Map()
  const answer = example('answer')
  const server = createServer(async (request, response) => {
    response.end(
      JSON.stringify(answer(entries, request.url.slice(1), await json(request), 'ann@example.com')),
    )
  })
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')

  await checkRecordStore(
    example('createHttpStore')(`http://127.0.0.1:${server.address().port}`),
    'ann@example.com',
  )
  expect(entries.size).toBe(0)
})

it('shows a store that takes no login page for success, and a backend that checks its input', async () => {
  vi.stubGlobal('fetch', async () => new Response('<html>Sign in</html>'))
  await expect(example('createHttpStore')('/store').set('key', {})).rejects.toThrow(SyntaxError)
  expect(() => example('answer')(new Map(), 'set', { entries: [{ key: 1, value: {} }] })).toThrow(
    'Bad request',
  )
})

it('shows a backend that refuses another user’s keys', () => {
  const [rows, key] = [new Map(), 'user:ann/results/a']
  const requests = {
    set: { entries: [{ key, value: {} }] },
    list: { prefix: 'user:ann/' },
    delete: { keys: [key] },
  }
  for (const [operation, input] of Object.entries(requests))
    expect(() => example('answer')(rows, operation, input, 'an')).toThrow('Bad request')
  expect(rows.size).toBe(0)
})
