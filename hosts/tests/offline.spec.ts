import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { fillSudoku, readBoard, SLIDING, SUDOKU, takeHint } from './support/play.js'
import { installed } from './support/setup.js'
import { CHECKOUT } from './support/shell.js'
import { expect, test } from './support/test.js'

test.use({ offline: true })

test('the offline file plays, hints and saves, alone on a disk', async ({ page }) => {
  copyFileSync(join(CHECKOUT, 'release/puzzle-widgets.html'), installed('offline.html'))
  const { href } = pathToFileURL(installed('offline.html'))
  const requests = new Set<string>()
  page.on('request', (request) => request.url().startsWith('blob:') || requests.add(request.url()))
  await page.goto(href)

  await fillSudoku(page, 2)
  await takeHint(page, SUDOKU)
  await takeHint(page, SLIDING)
  await page.locator(`${SLIDING} [data-hint]`).click()
  await expect(page.locator(SLIDING)).toHaveAttribute('data-state', 'playing')
  await page.screenshot({ path: test.info().outputPath('light.png') })
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-scheme', 'dark')
  await page.screenshot({ path: test.info().outputPath('dark.png') })

  // A second tab can only have the games from storage.
  const other = await page.context().newPage()
  await other.goto(href)
  for (const game of [SUDOKU, SLIDING]) {
    await expect.poll(() => readBoard(other, game)).toEqual(await readBoard(page, game))
  }
  expect([...requests]).toEqual([href])
})
