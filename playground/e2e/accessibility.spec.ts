import type { Page } from '@playwright/test'
import { COLOUR_RULES, expectNoViolations } from './support/axe.js'
import { expect, test } from './support/test.js'
import { SAMPLED_TOURS, TOURS, walk } from './support/tours.js'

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

async function expectFitsAndLegible(page: Page): Promise<void> {
  expect.soft(await scrollsSideways(page)).toEqual([])
  await page.emulateMedia({ forcedColors: 'active' })
  expect.soft(await textHiddenByPlates(page)).toEqual([])
  await page.emulateMedia({ forcedColors: 'none' })
}

/** Axe is slow, so the default run gives it only these states, in one theme. */
const SAMPLED = ['a conflict, a note and the keypad', 'menu', 'won', 'records']

for (const name of SAMPLED_TOURS) {
  test(`${name}: every state fits and is legible in forced colours, and a sample passes axe`, ({
    host,
    page,
  }) =>
    walk(TOURS[name], host, async (state) => {
      if (SAMPLED.includes(state)) await expectNoViolations(page)
      await expectFitsAndLegible(page)
    }))
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every state passes axe in both themes, fits and is legible @sweep`, ({ host, page }) =>
    walk(tour, host, async () => {
      await host.setDark(true)
      await expectNoViolations(page, COLOUR_RULES)
      await host.setDark(false)
      await expectNoViolations(page)
      if (!SAMPLED_TOURS.includes(name)) await expectFitsAndLegible(page)
    }))
}
