import { checkRecordStore } from '@puzzle-widgets/core'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'

const PAGE = readFileSync(new URL('storage.md', import.meta.url), 'utf8')

function example(name) {
  const [, source] = new RegExp(`export (function ${name}[^]*?)\`\`\``).exec(PAGE)
  return new Function(`return ${source}`)()
}

it('shows an HTTP store and a backend that meet the contract', async () => {
  const entries = new Map()
  const answer = example('answer')
  const server = createServer(async (request, response) => {
    response.end(JSON.stringify(answer(entries, request.url.slice(1), await json(request))))
  })
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')

  await checkRecordStore(example('createHttpStore')(`http://127.0.0.1:${server.address().port}`))
  expect(entries.size).toBe(0)
})
