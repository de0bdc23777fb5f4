import type { Page } from '@playwright/test'
import { CLASSIC } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const sheets = (page: Page) => page.locator('.pw-sheet')

/** Printing to a PDF ends with `afterprint`, as the browser's dialog does. */
async function printedPages(page: Page): Promise<number> {
  await expect(page.locator('html')).toHaveAttribute('data-print-asked')
  const pdf = await page.pdf({ format: 'Letter' })
  return pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 0
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => document.documentElement.setAttribute('data-print-asked', '')
  }),
)

test('the current puzzle prints alone, under a strict policy, and leaves nothing behind', async ({
  host,
  page,
}) => {
  await page.route('**/host/index.html*', async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': "default-src 'self'" }
    await route.fulfill({ response: await route.fetch(), headers })
  })
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'more', 'print', 'print-current')
  await expect(sheets(page).getByRole('img', { includeHidden: true })).toHaveText(CLASSIC.replaceAll('.', ''))
  await expect(sheets(page)).toBeHidden()

  await page.emulateMedia({ media: 'print' })
  await expect(sheets(page)).toBeVisible()
  await expect(host.field).toBeHidden()
  expect(await printedPages(page)).toBe(1)
  await expect(sheets(page)).toHaveCount(0)
  await expect(host.field).toBeVisible()
})

for (const { count, tag = [] } of [{ count: 20 }, { count: 200, tag: '@sweep' }]) {
  test(
    `a booklet of ${count} is made on several workers, with its solutions`,
    { tag },
    async ({ host, page }) => {
      const card = await host.sudoku({ difficulty: 'easy' })
      await card.click('menu', 'more', 'print')
      await card.panel.getByLabel('Puzzles').fill('201')
      await expect(card.button('print-booklet')).toBeDisabled()
      await card.panel.getByLabel('Puzzles').fill(String(count))
      await card.panel.getByLabel('Per page').selectOption('6')
      let workers = 0
      page.on('worker', () => workers++)
      await card.click('print-booklet')

      const boards = sheets(page).locator('[role=img]')
      await expect(boards).toHaveCount(2 * count)
      const givens = await boards.evaluateAll((all) =>
        all.map((board) =>
          [...board.querySelectorAll('[data-given]')].map((cell) => cell.textContent).join(''),
        ),
      )
      expect(new Set(givens).size).toBe(count)
      expect(givens.slice(count)).toEqual(givens.slice(0, count))
      expect(workers).toBeGreaterThan(1)
      expect(workers).toBeLessThan(20)
      expect(await printedPages(page)).toBe(Math.ceil(count / 6) + Math.ceil(count / 12))
    },
  )
}

test('cancelling a booklet ends its workers and prints nothing @sweep', async ({ host, page }) => {
  const card = await host.sudoku({ size: 16, difficulty: 'beginner' })
  await card.click('menu', 'more', 'print')
  const before = page.workers().length
  await card.panel.getByLabel('Level').selectOption('master')
  await card.panel.getByLabel('Puzzles').fill('200')
  await card.click('print-booklet')
  await expect(card.panel.getByRole('progressbar')).toBeVisible()
  await expect.poll(() => page.workers().length).toBeGreaterThan(before)
  await card.click('cancel')
  await expect.poll(() => page.workers().length).toBe(0)
  await expect(sheets(page)).toHaveCount(0)
  await card.expectFocusInside()
})
