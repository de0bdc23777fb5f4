/* eslint-disable no-restricted-imports -- This test races with the client that the server's tests use. */
import { expect, test } from '@playwright/test'
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createInterface } from 'node:readline'
import { connect, SECRET, signToken } from '../../packages/server/src/testing/client.js'
import { buildImage } from './support/dockerfile.js'
import { makeTempFolder } from './support/install.js'

let root: string
const servers: ChildProcess[] = []

test.beforeEach(() => void (root = makeTempFolder()))
test.afterEach(() => {
  for (const server of servers) server.kill('SIGKILL')
  rmSync(root, { recursive: true, force: true })
})

const exitOf = async (child: ChildProcess) => (await once(child, 'exit'))[0]

test("the Dockerfile's steps give a server that races, reports its health, is backed up and stops", async () => {
  const image = await buildImage(root)
  expect(image.user).toMatch(/^[1-9]\d*:\d+$/)
  expect(image.entrypoint.join(' ')).toContain('--host 0.0.0.0')

  function checkHealthAt(url: string) {
    const healthCheck = image.healthCheck.map((part) => part.replace(`http://127.0.0.1:${image.port}`, url))
    expect(healthCheck.join(' ')).toContain(url)
    return exitOf(image.start(healthCheck))
  }

  async function startContainer() {
    // A container would have a network of its own. Here the server keeps to a free port on loopback.
    const flags = ['--host', '127.0.0.1', '--port', '0']
    const server = image.start([...image.entrypoint, ...flags], { PUZZLE_WIDGETS_SECRET: SECRET })
    servers.push(server)
    const url = await new Promise<string>((resolve, reject) => {
      server.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)))
      createInterface(server.stdout).on('line', (line) => {
        const { msg, url } = JSON.parse(line)
        if (msg === 'listening') resolve(url)
      })
    })
    return {
      signIn: async (name: string) =>
        connect(url, { token: await signToken({ sub: name, name, team: 'a' }) }),
      checkHealth: () => checkHealthAt(url),
      stop: () => (server.kill('SIGTERM'), exitOf(server)),
    }
  }
  const command = (...args: string[]) => exitOf(image.start(['puzzle-widgets-server', ...args]))

  const unhealthy = createServer((_, response) => response.writeHead(503).end()).unref()
  await once(unhealthy.listen(0, '127.0.0.1'), 'listening')
  expect(await checkHealthAt(`http://127.0.0.1:${(unhealthy.address() as AddressInfo).port}`)).toBe(1)
  unhealthy.close()

  const first = await startContainer()
  await expect.poll(first.checkHealth).toBe(0)
  const players = [await first.signIn('Ann'), await first.signIn('Bo')]
  const settings = { game: 'sudoku', size: 4, difficulty: 'easy' } as const
  for (const player of players) await player.ask('open', { code: 'room', settings })
  for (const player of players) await player.ask('ready', { ready: true })
  expect(await players[0].solve(await players[0].started())).toMatchObject({ place: 1 })
  expect(await command('backup', 'puzzle-widgets-data/backup.sqlite')).toBe(0)
  expect(await first.stop()).toBe(0)
  expect(await first.checkHealth()).toBe(1)
  expect(readdirSync(image.volume)).toEqual(expect.arrayContaining(['races.sqlite', 'backup.sqlite']))

  expect(await command('restore', 'puzzle-widgets-data/backup.sqlite')).toBe(0)
  const bo = await (await startContainer()).signIn('Bo')
  expect((await bo.ask('leaderboard', { game: 'sudoku' })).allTime).toMatchObject([{ name: 'Ann' }])
})
