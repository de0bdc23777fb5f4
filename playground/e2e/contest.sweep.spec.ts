import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { expectNoViolations } from './support/axe.js'
import { Card } from './support/card.js'
import { makeStorage, RaceServer, tokenFor } from './support/race-server.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('two of the playground’s teams play the day’s puzzle, and each screen passes axe', async ({ page }) => {
  await page.goto('/#/contest')
  const hub = new Card(page.locator('[data-puzzle=hub]'))
  const leaderboard = page.locator('[data-puzzle=leaderboard]')
  const sudoku = new SudokuCard(page.locator('dialog[open] [data-puzzle=sudoku]'))
  const launch = hub.root.locator('[data-game=sudoku]')

  for (const [index, user] of ['Admin', 'Analyst'].entries()) {
    await page.locator('.switches .el-select').click()
    await page.getByRole('option', { name: user }).click()
    await expect(launch).toHaveAttribute('data-daily', 'new')
    await launch.click()
    await sudoku.expectState('playing')
    await expect(sudoku.cell(0)).toBeFocused()
    await sudoku.win()
    await expect(sudoku.root).toContainText(new RegExp(`Place \\d of ${index + 1}`))
    await expectNoViolations(page)
    await page.keyboard.press('Escape')
    await expect(launch).toBeFocused()
  }

  await leaderboard.getByRole('button', { name: 'Teams' }).click()
  await expect(leaderboard.getByRole('listitem')).toHaveCount(2)
  await hub.click('standings')
  await expect(page.locator('[data-standings] li')).toHaveCount(2)
  await expectNoViolations(page)
})

test('saves follow a user from one browser to another, across origins', async ({ browser, baseURL }) => {
  const server = new RaceServer(baseURL, await makeStorage('SQLite'))
  await server.start()
  const token = await tokenFor('ann@example.com', 'red')
  async function openCard() {
    const page = await (await browser.newContext()).newPage()
    await page.goto('/e2e/host/index.html')
    await page.evaluate(
      ([url, token]) => {
        const store = window.host.createHttpStore(`${url}/puzzle-widgets/store`, { token })
        window.host.widgets.push({ is: 'SudokuWidget', size: 4, userId: 'ann@example.com', store })
      },
      [server.url, token],
    )
    const card = new SudokuCard(page.locator('[data-puzzle]'))
    await expect(card.root).not.toHaveAttribute('data-state', 'loading')
    return { page, card }
  }
  try {
    const { page, card } = await openCard()
    const stored = page.waitForResponse((response) => !!response.request().postData()?.includes('"enter"'))
    await card.pick((await card.answers())[0])
    expect((await stored).status()).toBe(200)
    await (await openCard()).card.expectValues(await card.values())
  } finally {
    await server.dispose()
  }
})

test.describe('a card names the cause when the server refuses its origin', () => {
  const expectRefusal = async (host) => {
    await expect(host.root().getByRole('alert')).toContainText('does not accept this page’s address')
    expect(await host.events('error')).toMatchObject([{ code: 'origin-refused' }])
  }

  test('since it was never allowed', async ({ host }) => {
    const server = new RaceServer('https://other.example', await makeStorage('SQLite'))
    await server.start()
    await host.open({ is: 'PuzzleRace', server: server.url, userName: 'Ann' })
    await expectRefusal(host).finally(() => server.dispose())
  })

  test('since a proxy on the page’s own origin does not pass on its Host', async ({
    host,
    page,
    baseURL,
  }) => {
    const { host: upstream, hostname, port } = new URL(baseURL)
    const proxy = createServer((incoming, response) => {
      const options = {
        hostname,
        port,
        path: incoming.url,
        method: incoming.method,
        headers: { ...incoming.headers, host: upstream },
      }
      const outgoing = request(options, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      )
      incoming.pipe(outgoing.on('error', () => response.destroy()))
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const widgets = encodeURIComponent(JSON.stringify([{ is: 'PuzzleRace', userName: 'Ann' }]))
    await page.goto(`http://127.0.0.1:${proxy.address().port}/e2e/host/index.html?widgets=${widgets}`)
    await expectRefusal(host).finally(() => proxy.close().closeAllConnections())
  })
})
