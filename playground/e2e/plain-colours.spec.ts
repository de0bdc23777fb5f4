// Chrome 109, the last for Windows 7, has neither color-mix() nor oklch().
import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { lowestContrast } from './support/contrast.js'
import { TWO_BLANKS, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { TOURS, walk } from './support/tours.js'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

/** Under other names, the two functions are as unknown to this browser as they are to that one. */
async function forgetColourFunctions(page: Page): Promise<void> {
  await page.route(/\.(css|js)$/, (route) => {
    const { pathname } = new URL(route.request().url())
    const body = readFileSync(`dist${pathname}`, 'utf8').replace(/(color-mix|oklch)\(/g, 'no-$1(')
    return route.fulfill({ body, contentType: pathname.endsWith('.js') ? 'text/javascript' : 'text/css' })
  })
}

/** For each kind of element on show, which of its fills and rings are painted. */
async function paintOf(page: Page): Promise<Record<string, string[]>> {
  // Playwright is slow to carry an object this large, and quick with text.
  const json = await page.evaluate(() => {
    const entries = [...document.querySelectorAll('.pw-content *')].flatMap((element) =>
      ['', '::before', '::after'].map((part) => {
        const style = getComputedStyle(element, part)
        const painted = ['backgroundColor', 'boxShadow', 'borderTopStyle', 'outlineStyle'].filter(
          (name) => !['none', 'rgba(0, 0, 0, 0)'].includes(style[name]),
        )
        return [(element.cloneNode() as Element).outerHTML + part, painted]
      }),
    )
    return JSON.stringify(Object.fromEntries(entries))
  })
  return JSON.parse(json)
}

for (const scheme of ['light', 'dark']) {
  test(`selection, highlights and tiles have plain colours: ${scheme}`, async ({ host, page }) => {
    await forgetColourFunctions(page)
    const sudoku = await host.sudoku({ puzzle: TWO_BLANKS, theme: scheme })
    await sudoku.enter({ cell: 0, digit: 4 })
    await sudoku.cell(1).focus()
    await expect(sudoku.cell(1)).not.toHaveCSS('box-shadow', 'none')
    const [conflict, column, box, apart] = [0, 9, 4, 15].map((cell) => sudoku.cell(cell))
    const fills = [conflict, column, box, apart].map((cell) =>
      cell.evaluate((element) => getComputedStyle(element).backgroundColor),
    )
    expect(new Set(await Promise.all(fills)).size).toBe(4)
    expect((await lowestContrast(sudoku.root)).ratio).toBeGreaterThanOrEqual(4.5)

    const sliding = await host.sliding({ puzzle: TWO_SLIDES, theme: scheme })
    await expect(sliding.board).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
    expect((await lowestContrast(sliding.root)).ratio).toBeGreaterThanOrEqual(4.5)
  })
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: nothing loses its paint without color-mix() @sweep`, async ({ host, page }) => {
    const usual: Record<string, string[]>[] = []
    await walk(tour, host, async () => void usual.push(await paintOf(page)))

    await page.goto('about:blank')
    const storage = await page.context().newCDPSession(page)
    const origin = new URL(test.info().project.use.baseURL ?? '').origin
    await storage.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
    await forgetColourFunctions(page)
    await walk(tour, host, async (state) => {
      const before = usual.shift() ?? {}
      const lost = async () =>
        Object.entries(await paintOf(page)).flatMap(([kind, painted]) =>
          (before[kind] ?? []).filter((name) => !painted.includes(name)).map((name) => `${name} of ${kind}`),
        )
      await expect.poll(lost, state).toEqual([])
    })
  })
}
