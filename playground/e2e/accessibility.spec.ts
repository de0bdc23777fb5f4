import type { Page } from '@playwright/test'
import { expectNoViolations } from './support/axe.js'
import { CLASSIC } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { TOURS } from './support/tours.js'

// The width at which WCAG asks for no sideways scrolling. Axe would measure colours in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 320, height: 640 } })

const scrollsSideways = (page: Page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('[data-puzzle] *')]
      .filter((box) => !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className || box.tagName),
  )

/** Forced colours put a plate of the page's colour behind text, which hides any text of that colour. */
const textHiddenByPlates = (page: Page) =>
  page.evaluate(() => {
    const plate = getComputedStyle(document.querySelector('[data-puzzle]') as Element).backgroundColor
    return [...document.querySelectorAll('[data-puzzle] *')].flatMap((element) => {
      const { color, forcedColorAdjust } = getComputedStyle(element)
      return color === plate && forcedColorAdjust === 'auto' ? [element.textContent] : []
    })
  })

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every state passes axe in both themes, fits, and is legible in forced colours`, ({
    host,
    page,
  }) =>
    tour(host, (state) =>
      test.step(state, async () => {
        for (const isDark of [true, false]) {
          await host.setDark(isDark)
          await expectNoViolations(page)
        }
        expect.soft(await scrollsSideways(page)).toEqual([])
        await page.emulateMedia({ forcedColors: 'active' })
        expect.soft(await textHiddenByPlates(page)).toEqual([])
        await page.emulateMedia({ forcedColors: 'none' })
      }),
    ))
}

test('a board is a grid of named cells, under one status region', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await expect(sudoku.root.getByRole('grid').getByRole('row')).toHaveCount(9)
  await expect(sudoku.cell(0)).toHaveAccessibleName('row 1, column 1, 5, given')
  await expect(sudoku.cell(78)).toHaveAccessibleName('row 9, column 7, empty')
  await sudoku.enter({ cell: 2, digit: 4 })
  await expect(sudoku.root.getByRole('status')).toHaveText('row 1, column 3, 4')
})
