import { attachRaceServer, type RaceServerOptions } from '@puzzle-widgets/server'
import { PuzzleRace } from '@puzzle-widgets/vue/race'
import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defineComponent, h, KeepAlive } from 'vue'
import type { Card } from './card.js'
import { expect, test as base } from './test.js'

const secret = 'a secret for the widgets’ tests, and for nothing else'
const logger = { info() {}, warn() {}, error: console.error }

export function tokenFor(name: string, secondsLeft = 3600, more = {}): string {
  const claims = { sub: name, name, team: 'red', exp: Math.floor(Date.now() / 1000) + secondsLeft, ...more }
  const text = [{ alg: 'HS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  return `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`
}

/** The real server, in this process and with no countdown. It keeps its port while stopped, and refuses all. */
async function serve(data: string) {
  const http = createServer()
  let races
  const sockets = new Set<Socket>()
  http.on('connection', (socket) => (races ? sockets.add(socket) : socket.destroy()))
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const server = {
    url: `http://127.0.0.1:${http.address().port}`,
    async start(options: RaceServerOptions = {}) {
      races = await attachRaceServer(http, { secret, logger, data, guests: true, countdown: 0, ...options })
      window.dispatchEvent(new Event('online'))
    },
    /** With a card, the browser then says that it is offline, which spares that card its hopeful tries. */
    async stop(card?: Card) {
      const running = races
      races = undefined
      await running?.close()
      http.closeAllConnections()
      if (!card) return
      await expect(card.root).not.toHaveAttribute('data-connection', 'online')
      window.dispatchEvent(new Event('offline'))
    },
    /** Breaks the connections, and takes new ones. */
    drop: () => sockets.forEach((socket) => socket.destroy()),
    async dispose() {
      await server.stop()
      http.close()
    },
  }
  await server.start()
  return server
}

/** A race card on a page that `away` puts away. */
export const KeptAliveRace = defineComponent({
  inheritAttrs: false,
  props: { away: Boolean },
  setup:
    (props, { attrs }) =>
    () =>
      h(KeepAlive, [props.away ? h('p') : h(PuzzleRace, attrs)]),
})

export async function startRace(...cards: Card[]) {
  for (const card of cards) await expect(card.root.getByRole('listitem')).toHaveCount(cards.length)
  for (const card of cards) await card.click('ready')
  for (const card of cards) await card.expectState('playing')
}

export const test = base.extend({
  async server({ host }, use) {
    const data = mkdtempSync(join(tmpdir(), 'race-'))
    const server = await serve(data)
    await use(server)
    host.close()
    localStorage.clear()
    await server.dispose()
    rmSync(data, { recursive: true, force: true })
  },
})
