// The frame and the title, which a host styles once for every kind of card.
import type { Locator, Page } from '@playwright/test'
import { boxOf } from './support/card.js'
import { cutOff, giveBox } from './support/fit.js'
import { expect, test } from './support/test.js'

test.use({ viewport: { width: 1000, height: 900 }, contextOptions: { reducedMotion: 'reduce' } })

const CARDS = [
  { is: 'SudokuWidget' },
  { is: 'PuzzleHub' },
  { is: 'PuzzleLauncher', daily: true },
  { is: 'PuzzleRecords' },
  { is: 'PuzzleLeaderboard', rows: [] },
]
const RULE = '--pw-header-rule: 1px solid #f0f'
const SHADOW = 'rgb(1, 2, 3) 0px 1px 2px 0px'

/** The page's heading would leave the cards, and so their pictures, between two pixels. */
const setOnPage = (page: Page, variables: string) =>
  page.addStyleTag({ content: `h1 { display: none } body { ${variables} }` })

/** The rows of the card's picture that have the rule's colour from one edge to the other. */
async function ruledRows(card: Locator): Promise<number[]> {
  const png = (await card.screenshot()).toString('base64')
  return card.evaluate(async (_, encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))
    const picture = await createImageBitmap(new Blob([bytes]))
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
    canvas?.drawImage(picture, 0, 0)
    const isRule = (x: number, y: number) => canvas?.getImageData(x, y, 1, 1).data.join() === '255,0,255,255'
    const columns = [1, Math.round(picture.width / 2), picture.width - 2]
    return [...Array(picture.height).keys()].filter((y) => columns.every((x) => isRule(x, y)))
  }, png)
}

async function titleOf(card: Locator) {
  const words = card.locator(':is(.pw-heading, .pw-tile-title) > span')
  const [outer, { x, y, height }] = [await boxOf(card), await boxOf(words)]
  const font = await words.evaluate((span) => {
    const { fontSize, fontWeight, color } = getComputedStyle(span)
    return [fontSize, fontWeight, color].join(' ')
  })
  return { font, left: Math.round(x - outer.x), middle: Math.round(y + height / 2 - outer.y) }
}

for (const width of [400, 640]) {
  test(`at ${width} px, all cards have the same title, shadow and rule`, async ({ host, page }) => {
    await giveBox(page, `width: ${width}px; height: 280px`)
    await host.open(...CARDS)
    const frame = `${RULE}; --pw-header-rule-offset: 9px; --pw-shadow: ${SHADOW}; --pw-padding: 10px 20px`
    await setOnPage(page, `${frame}; --pw-title-size: 13px; --pw-title-weight: 400`)

    for (const [index, { is }] of CARDS.entries()) {
      const card = host.root(index)
      const title = { font: '13px 400 rgb(34, 38, 45)', left: 21, middle: 27 }
      expect.soft(await titleOf(card), is).toEqual(title)
      // The border, the padding, the header and the offset lie above it.
      expect.soft(await ruledRows(card), is).toEqual([1 + 10 + 32 + 9])
      await expect.soft(card, is).toHaveCSS('box-shadow', SHADOW)
      expect.soft(await cutOff(card), is).toEqual([])
    }
  })
}

test('in a small card, a rule takes five pixels whatever its offset', async ({ host, page }) => {
  await giveBox(page, 'width: 296px; height: 296px')
  await host.sudoku()
  const body = host.root().locator('.pw-body')
  await setOnPage(page, '--pw-header-rule-offset: 14px')
  const unruled = await boxOf(body)
  await setOnPage(page, RULE)
  expect(unruled.height - (await boxOf(body)).height).toBe(5)
  expect(await ruledRows(host.root())).toHaveLength(1)
})

test('a low tile has no rule, and the game that it opens has one', async ({ host, page }) => {
  await giveBox(page, 'width: 800px; height: 100px')
  await host.open({ is: 'PuzzleHub' }, { is: 'PuzzleLauncher' })
  await setOnPage(page, RULE)
  for (const tile of [host.root(0), host.root(1)]) expect(await ruledRows(tile)).toEqual([])

  await host.root(1).locator('[data-action=launch]').click()
  const game = page.locator('dialog [data-puzzle][data-state=ready]')
  expect(await ruledRows(game)).toHaveLength(1)
  expect(await cutOff(game)).toEqual([])
})

// Tailwind 4 puts its classes in a layer, and any rule outside a layer would outrank them.
test('a host’s own class gives a shadow, even from a cascade layer', async ({ host, page }) => {
  await host.sudoku({ class: 'raised' })
  await page.addStyleTag({ content: `@layer utilities { .raised { box-shadow: ${SHADOW} } }` })
  await expect(host.root()).toHaveCSS('box-shadow', SHADOW)
})
