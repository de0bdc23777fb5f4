// wujie runs an app in a hidden frame, and draws it in a shadow root or, degraded, in a second frame.
import type { Page } from '@playwright/test'
import { boxOf, Card } from '../../playground/e2e/support/card.js'
import { SLIDING, SUDOKU } from './support/play.js'
import { startStatic } from './support/servers.js'
import { installed } from './support/setup.js'
import { expect, test } from './support/test.js'

const TWO_BLANKS = '..34341221434321'

const cardIn = (page: Page, mode: string, selector: string) =>
  new Card((mode === 'degraded' ? page.frameLocator('#container iframe') : page).locator(selector))

for (const mode of ['plain', 'preloaded', 'degraded']) {
  test.describe(`a ${mode} app`, () => {
    let sudoku: Card

    test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

    test.beforeEach(async ({ page, open }) => {
      await open(startStatic(installed('dashboards/dist')), `wujie/index.html?mode=${mode}`)
      await page.locator('#show').click()
      sudoku = cardIn(page, mode, SUDOKU)
      await sudoku.expectState('ready')
    })

    test('has the styles that load late, and plays', async ({ page }) => {
      const cell = sudoku.cell((await sudoku.values()).indexOf(0))
      const keypad = sudoku.root.locator('[data-keypad]')
      await cell.click()
      await expect(cell).not.toHaveCSS('box-shadow', 'none')
      const [above, below] = [await boxOf(cell), await boxOf(keypad)]
      expect(below.y - above.y - above.height).toBeCloseTo(5, 0)
      await sudoku.press('3')
      await expect(cell).toHaveAttribute('data-value', '3')

      await sudoku.click('menu')
      await expect(sudoku.panel).toHaveCSS('display', 'flex')
      await sudoku.press('Escape')
      await expect(sudoku.button('menu')).toBeFocused()

      const sliding = cardIn(page, mode, SLIDING)
      await sliding.click('hint')
      await expect(sliding.root.locator('[data-hint]')).toBeVisible()

      const { width } = await boxOf(sliding.root)
      await sliding.click('menu', 'fullscreen')
      await expect(sliding.root).toHaveCSS('position', 'fixed')
      await sliding.click('fullscreen')
      await expect.poll(async () => (await boxOf(sliding.root)).width).toBe(width)
    })

    test('copies and pastes', async ({ page }) => {
      await sudoku.click('menu', 'more', 'share')
      const text = await sudoku.panel.getByRole('textbox').inputValue()
      await sudoku.click('copy')
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text)

      await page.evaluate((puzzle) => navigator.clipboard.writeText(puzzle), TWO_BLANKS)
      await sudoku.cell(0).click()
      await sudoku.press('Control+v')
      await expect(sudoku.panel).toContainText('One solution')
    })

    test('prints the puzzle, and not the hidden frame', async ({ page }) => {
      const shown = mode === 'degraded' ? page.frameLocator('#container iframe') : page
      const root = shown.locator(':root').first()
      await root.evaluate((html) => void (window.print = () => html.setAttribute('data-printed', '')))
      await sudoku.click('menu', 'more', 'print', 'print-current')
      await expect(root).toHaveAttribute('data-printed')
      await page.emulateMedia({ media: 'print' })
      await expect(shown.locator('.pw-sheets [data-given]').first()).toBeVisible()
      await expect(sudoku.root).toBeHidden()
    })

    if (mode !== 'degraded') {
      test('closes its keypad on a click in the portal', async ({ page }) => {
        await sudoku.cell((await sudoku.values()).indexOf(0)).click()
        await expect(sudoku.root.locator('[data-keypad]')).toBeVisible()
        await page.getByRole('heading', { name: 'Portal' }).click()
        await expect(sudoku.root.locator('[data-keypad]')).toBeHidden()
      })
    }
  })
}
