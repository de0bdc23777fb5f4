import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { checkRecordStore, createHttpStore } from '@puzzle-widgets/core'
import { RACE_PATH } from '@puzzle-widgets/core/internal/race'
import { describe, expect, it } from 'vitest'
import { LIMITS, TIMES } from './limits.js'
import { connect, signToken } from './testing/client.js'
import { callerOf } from './testing/http.js'
import { lacks, startProgram } from './testing/programs.js'
import { listen, racer, startSite, SUDOKU } from './testing/site.js'

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']

/** A site that includes a shipped file, among rules of its own that would get in the way. Returns its origin. */
async function startNginx(file: string, upstream: string): Promise<string> {
  const shipped = readFileSync(new URL(`../deploy/${file}`, import.meta.url), 'utf8')
  const { port } = await startProgram({
    name: 'nginx',
    ready: 'start worker process',
    configure(folder, port) {
      const site = `
        daemon off;
        pid nginx.pid;
        error_log stderr notice;
        events {}
        http {
          access_log off;
          ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(' ')}
          server {
            listen 127.0.0.1:${port};
            client_max_body_size 1k;
            proxy_intercept_errors on;
            error_page 401 /sign-in;
            location / { return 200 'the site'; }
            location ~ \\.csv$ { return 200 'a file of the site'; }
            include ${file};
          }
        }`
      writeFileSync(join(folder, file), shipped.replace('http://127.0.0.1:4180', upstream))
      writeFileSync(join(folder, 'nginx.conf'), site)
      return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']
    },
  })
  return `http://127.0.0.1:${port}`
}

describe.skipIf(lacks('nginx')).each([
  { file: 'nginx-root.conf', prefix: '' },
  { file: 'nginx-sub-path.conf', prefix: '/games' },
])('$file', ({ file, prefix }) => {
  describe.each(['websocket', 'polling'] as const)('by %s', (transport) => {
    async function startProxiedSite() {
      const site = await startSite('SQLite')
      const origin = await startNginx(file, site.instances[0].url)
      async function visit(name: string, page = origin) {
        const token = await signToken({ sub: name, name, team: 'blue' })
        const options = { path: prefix + RACE_PATH, transports: [transport], extraHeaders: { origin: page } }
        return connect(origin, { token }, options)
      }
      return { site, visit }
    }

    it('carries a race between pages of the site', async () => {
      const { site, visit } = await startProxiedSite()
      const [ann, bo] = [await visit('Ann'), await visit('Bo')]
      for (const player of [ann, bo]) await player.ask('open', { code: 'room', settings: SUDOKU })
      for (const player of [ann, bo]) await player.ask('ready', { ready: true })
      await site.time.advance(TIMES.countdown)
      expect(await ann.solve(await ann.started())).toMatchObject({ place: 1 })
      await bo.hears('room', (room) => racer(room, 'Ann')?.place === 1)
      expect(site.warnings).toEqual([])
    })

    it.each(['https://other.example', 'http://127.0.0.1'])('still refuses a page of %s', async (page) => {
      const { site, visit } = await startProxiedSite()
      await expect(visit('Ann', page)).rejects.toThrow()
      expect(site.warnings).toContainEqual(expect.stringContaining('origin refused'))
    })
  })

  it('carries a store of the largest size, and an admin’s requests', async () => {
    const site = await startSite('SQLite')
    const origin = await startNginx(file, site.instances[0].url)
    const token = await signToken({ sub: 'a/b', name: 'Ann', team: 'blue', admin: true })
    const store = createHttpStore(`${origin}${prefix}/puzzle-widgets/store`, { token, headers: { origin } })
    await checkRecordStore(store, 'a/b')
    await store.set('user:a~2f~b/large', 'x'.repeat(LIMITS.bodyBytes - 100))
    const erased = await callerOf(origin + prefix, token)('DELETE', 'admin/users/a%2Fb')
    expect(erased.json).toEqual({ results: 0, saves: 1 })
  })

  it('passes requests and refusals on unchanged, and leaves the rest of the site alone', async () => {
    const echo = createServer(async (request, response) => {
      const { method, url, headers } = request
      const seen = { method, url, token: headers.authorization, body: await text(request) }
      response.writeHead(401).end(JSON.stringify(seen))
    })
    const base = (await startNginx(file, await listen(echo))) + prefix
    const token = 'Bearer a.b.c'
    for (const { method, url, body } of [
      { method: 'POST', url: '/puzzle-widgets/store/set', body: 'x'.repeat(256 * 1024) },
      { method: 'GET', url: '/puzzle-widgets/admin/results.csv?user=a%26b&after=%2F' },
      { method: 'DELETE', url: '/puzzle-widgets/admin/users/a%2Fb' },
      { method: 'DELETE', url: '/puzzle-widgets/admin/users/%E5%BC%A0%20%25%3F%23+%2F%2F' },
    ]) {
      const response = await fetch(base + url, { method, body, headers: { authorization: token } })
      expect([response.status, await response.json()]).toEqual([
        401,
        { method, url, token, body: body ?? '' },
      ])
    }
    expect(await (await fetch(`${base}/healthz`)).text()).toBe('the site')
  })
})
