import type { Locator } from '@playwright/test'
import { boxOf } from '../../playground/e2e/support/card.js'
import { colourOf } from '../../playground/e2e/support/colour.js'
import { lowestContrast } from '../../playground/e2e/support/contrast.js'
import { hueOf } from './support/colours.js'
import { fillSudoku, SLIDING, SUDOKU } from './support/play.js'
import { startStatic } from './support/servers.js'
import { installed } from './support/setup.js'
import { run } from './support/shell.js'
import { expect, test } from './support/test.js'

const computed = (element: Locator, property: string) =>
  element.evaluate((target, name) => getComputedStyle(target).getPropertyValue(name), property)

test.use({ viewport: { width: 964, height: 500 }, contextOptions: { reducedMotion: 'reduce' } })
test.beforeAll(() => run(installed('libraries'), 'vite build'))

for (const library of ['Element Plus', 'Ant Design Vue', 'Naive UI', 'Vuetify']) {
  test(`${library}: a widget looks like the library’s own card`, async ({ page, open }) => {
    await open(startStatic(installed('libraries/dist')), `?library=${library}`)
    // The libraries fade between themes, and a colour read on the way would match nothing.
    await page.addStyleTag({
      content: '#card, #card *, [data-action=launch] { transition: none !important }',
    })
    await fillSudoku(page, 4)
    // Notes are the faintest text, and a highlighted cell is their hardest background.
    await page.locator(`${SUDOKU} [data-value="0"]`).first().press('Shift+Digit1')
    const sudoku = page.locator(SUDOKU)
    const entry = sudoku.locator('[role=gridcell]:not([data-given])').first()
    const surfaces = new Set<string>()

    for (const scheme of ['light', 'dark']) {
      await page.getByLabel('Dark').setChecked(scheme === 'dark')
      await expect(sudoku).toHaveAttribute('data-scheme', scheme)
      await sudoku.locator('[data-notes="1"]').focus()
      await page.screenshot({ path: test.info().outputPath(`${library} ${scheme}.png`) })

      for (const property of ['background-color', 'border-top-color', 'border-radius']) {
        await expect(sudoku).toHaveCSS(property, await computed(page.locator('#card'), property))
      }
      surfaces.add(await computed(sudoku, 'background-color'))
      const text = await computed(page.locator('#text'), 'color')
      await expect(sudoku.locator('[data-given]').first()).toHaveCSS('color', text)
      const accent = await hueOf(page.locator('#button'), 'background-color')
      expect(await hueOf(entry, 'color')).toBeCloseTo(accent, 0)
      for (const property of ['background-color', 'color']) {
        const ours = page.locator('[data-action=launch]')
        expect(await colourOf(ours, property), property).toEqual(
          await colourOf(page.locator('#button'), property),
        )
      }

      for (const game of [SUDOKU, SLIDING]) {
        const { ratio, where } = await lowestContrast(page.locator(game))
        expect(ratio, where).toBeGreaterThanOrEqual(4.5)
      }
    }
    expect(surfaces.size).toBe(2)
  })
}

test('Naive UI: the title and the rule are level with those of a segmented card', async ({ page, open }) => {
  await open(startStatic(installed('libraries/dist')), '?library=Naive UI&segmented')
  await page.addStyleTag({ content: 'div.board { grid-template-columns: 440px 440px }' })
  const depthOf = async (card: string, part: string, edge: number) => {
    const [outer, inner] = [await boxOf(page.locator(card)), await boxOf(page.locator(`${card} ${part}`))]
    return inner.y + inner.height * edge - outer.y
  }
  const [middle, bottom] = [0.5, 1]
  const theirTitle = await depthOf('#card', '.n-card-header__main', middle)
  expect(Math.abs((await depthOf(SUDOKU, '.pw-heading', middle)) - theirTitle)).toBeLessThan(1)
  // Our header ends five pixels after its rule begins.
  const ourRule = (await depthOf(SUDOKU, '.pw-header', bottom)) - 5
  expect(Math.abs(ourRule - (await depthOf('#card', '.n-card-header', bottom)))).toBeLessThan(1)
})
