// The manual's own game, copied from its page into an app that has only the tarballs.
import type { Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { documented, installHost } from './support/install.js'
import type { Server } from './support/servers.js'
import { installed } from './support/setup.js'
import { CHECKOUT, run } from './support/shell.js'
import { expect, test } from './support/test.js'

const app = () => installed('own-game/vite8')

function copyFromManual(folder: string): void {
  const page = readFileSync(join(CHECKOUT, 'docs/own-game.md'), 'utf8')
  for (const [, path, code] of page.matchAll(/^```\w+ \[(.+)\]\n([^]*?)^```/gm)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), code)
  }
}

function startServer(): Promise<Server> {
  const server = spawn(process.execPath, ['serve.js'], { cwd: join(app(), 'own-game') })
  return new Promise((resolve, reject) => {
    let complaints = ''
    server.stderr.on('data', (text) => (complaints += text))
    server.stdout.once('data', (url) =>
      resolve({ url: String(url).trim(), stop: () => server.kill('SIGKILL') }),
    )
    server.on('exit', () => reject(new Error(`The server stopped:\n${complaints}`)))
  })
}

const lampsIn = (page: Page, root: string) =>
  page
    .locator(`${root} [role=gridcell]`)
    .evaluateAll((cells) => cells.map((cell) => Number(!!cell.ariaLabel?.endsWith('on'))))

/** Works out the board that is on show with the game's own rules, and presses what they say. */
async function turnOff(page: Page, root: string): Promise<void> {
  const { lightsGame } = await import(join(app(), 'own-game/lights/game.js'))
  await expect(page.locator(`${root} [role=gridcell]`)).toHaveCount(16)
  for (const cell of lightsGame.movesToWin({ size: 4, lit: await lampsIn(page, root) }))
    await page.locator(`${root} [role=gridcell]`).nth(cell).click()
}

test.beforeAll(async () => {
  await installHost('vite8', installed('own-game'))
  await run(app(), documented('npm install /', 'race-server'))
  copyFromManual(join(app(), 'own-game'))
  await run(app(), 'vite build own-game --config vite.config.js')
})

test('it is saved, stands in the hub and the records, and is raced', async ({ page, context, open }) => {
  await open(startServer())
  const card = '#game [data-puzzle=lights]'
  await page.locator(`${card} [role=gridcell]`).first().click()
  await expect(page.locator(card)).toHaveAttribute('data-state', 'playing')
  const lamps = await lampsIn(page, card)
  // A second tab sees only what has been stored.
  const other = await context.newPage()
  await other.goto(page.url())
  await expect.poll(() => lampsIn(other, card)).toEqual(lamps)

  await page.bringToFront()
  const tile = page.locator('[data-puzzle=hub] [data-game=lights]')
  await expect(tile).toContainText('Lights')
  await tile.click()
  await turnOff(page, 'dialog[open]')
  await expect(tile).toHaveAttribute('data-daily', 'won')
  await expect(page.locator('[data-puzzle=records]')).toContainText('Lights 4×4')

  const racers = [page, other]
  for (const [index, racer] of racers.entries())
    await racer.goto(`${page.url().split('?')[0]}?racer=Player${index}`)
  for (const racer of racers) await expect(racer.getByRole('listitem')).toHaveCount(2)
  for (const racer of racers) await racer.locator('[data-action=ready]').click()
  for (const racer of racers) await turnOff(racer, '[data-race=racing]')
  await expect(other.locator('[data-place] bdi')).toHaveText(['Player0', 'Player1 (you)'])
})
