import { once } from 'node:events'
import { createServer, get, request, type IncomingMessage, type Server } from 'node:http'
import { text } from 'node:stream/consumers'
import { RACE_PATH } from '@puzzle-widgets/core/internal/race'
import { Server as SocketServer } from 'socket.io'
import { expect, it, onTestFinished, vi } from 'vitest'
import * as entry from './index.js'
import { connect, SECRET, signToken } from './testing/client.js'
import { listen, SUDOKU } from './testing/site.js'
import { createStorage } from './testing/storage.js'

const guest = { guest: { key: 'key', name: 'Ann' } }
const logger = { info() {}, warn() {}, error() {} }

async function attach(server: Server, options: entry.RaceServerOptions = {}) {
  const storage = await createStorage('SQLite')
  const races = await entry.attachRaceServer(server, { guests: true, logger, ...storage.options, ...options })
  onTestFinished(races.close)
  return races
}

const createEcho = () =>
  createServer(async (incoming, response) => response.end(`${incoming.url} ${await text(incoming)}`))

it('exports one function', () => {
  expect(Object.keys(entry)).toEqual(['attachRaceServer'])
})

it("leaves the host's routes, sockets and server alone", async () => {
  const server = createEcho()
  const url = await listen(server)
  const races = await attach(server, { countdown: 0 })
  const hostSockets = new SocketServer(server)
  onTestFinished(() => hostSockets.close())
  const seen: unknown[] = []
  server.on('request', ({ url }) => seen.push(url)).on('upgrade', ({ url }) => seen.push(url))

  const chat = await connect(url, {}, { path: '/socket.io' })
  const players = [
    await connect(url, guest),
    await connect(url, { guest: { key: 'key', name: 'Bo' } }, { transports: ['polling'] }),
  ]
  for (const player of players) await player.ask('open', { code: 'room', settings: SUDOKU })
  for (const player of players) await player.ask('ready', { ready: true })
  expect(await players[1].solve(await players[1].started())).toMatchObject({ place: 1 })
  expect(await (await fetch(`${url}/healthz`)).text()).toBe('/healthz ')
  expect(seen).toEqual([expect.stringMatching(/^\/socket.io/), '/healthz'])

  await races.close()
  await players[0].dropped
  expect(chat.socket.connected).toBe(true)
  expect(await (await fetch(`${url}${RACE_PATH}/`)).text()).toBe(`${RACE_PATH}/ `)
})

it('still lets the host answer a request that offers an upgrade which nobody wants', async () => {
  const server = createEcho()
  await attach(server)
  const headers = { connection: 'Upgrade', upgrade: 'h2c' }
  const sent = request(`${await listen(server)}/orders`, { method: 'POST', headers }).end('one tea')
  const [response] = await once(sent, 'response')
  expect(await text(response)).toBe('/orders one tea')
})

it.each(['websocket', 'polling'] as const)('lets in only the allowed origins by %s', async (transport) => {
  const server = createEcho()
  await attach(server, { origins: ['https://Admin.example.com:443/'] })
  const url = await listen(server)
  const from = (origin: string) => connect(url, guest, { transports: [transport], extraHeaders: { origin } })
  for (const origin of [url, 'https://admin.example.com'])
    expect((await from(origin)).socket.connected).toBe(true)
  for (const origin of [
    'http://admin.example.com',
    'https://admin.example.com.example.org',
    'http://127.0.0.1:1',
    'null',
  ]) {
    await expect(from(origin), origin).rejects.toMatchObject({ type: 'TransportError' })
  }
})

it('lets an allowed origin read its answers, and any other only the refusal', async () => {
  const server = createEcho()
  await attach(server, { origins: ['https://a.example'] })
  const url = `${await listen(server)}${RACE_PATH}/?EIO=4&transport=polling`
  async function answerTo(origin: string) {
    const [response]: IncomingMessage[] = await once(get(url, { headers: { origin } }), 'response')
    return [response.resume().statusCode, response.headers['access-control-allow-origin']]
  }
  expect(await answerTo('https://a.example')).toEqual([200, 'https://a.example'])
  expect(await answerTo('https://b.example')).toEqual([403, '*'])
})

it('reads the secret from the environment, and without one takes no token', async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  async function signInWith(secret: string) {
    vi.stubEnv('PUZZLE_WIDGETS_SECRET', secret)
    const server = createEcho()
    await attach(server)
    return connect(await listen(server), {
      token: await signToken({ sub: 1, name: 'Ann', team: 1 }),
      ...guest,
    })
  }
  expect((await signInWith(SECRET)).socket.connected).toBe(true)
  await expect(signInWith('')).rejects.toMatchObject({ code: 'unauthorized' })
})

it.each([
  [{ secret: 'hunter2' }, /32 characters/],
  [{ guests: 'false' }, /guests cannot be "false"/],
  [{ origins: 'https://a.example' }, /an array/],
  [{ origins: ['*'] }, /origin cannot be "\*"/],
  [{ origins: ['https://*.example.com'] }, /a scheme and a host/],
  [{ origins: ['localhost:5173'] }, /a scheme and a host/],
  [{ origins: ['https://a.example/admin'] }, /no path/],
  [{ timeZone: 'Mars/Olympus' }, /IANA/],
  [{ countdown: -1 }, /countdown cannot be -1/],
  [{ capacity: 0 }, /capacity cannot be 0/],
  [{ databaseUrl: 'mysql://root:hunter2@127.0.0.1/db' }, /postgres:\/\//],
])('refuses the options %j', async (options, message) => {
  const error = await attach(createServer(), options as entry.RaceServerOptions).catch((thrown) => thrown)
  expect(error).toMatchObject({ code: 'invalid-option', message: expect.stringMatching(message) })
  expect(error.message).not.toContain('hunter2')
})
