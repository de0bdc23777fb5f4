// The Element Plus preset where vue-pure-admin puts it. `hosts` compares each preset with its library's card.
import { boxOf } from './support/card.js'
import { cutOff, giveBox } from './support/fit.js'
import { expect, test } from './support/test.js'

const PRESET = '../packages/vue/src/presets/element-plus.css'
const CARDS = [
  'SudokuWidget',
  'SlidingPuzzleWidget',
  'SudokuSolver',
  'PuzzleRecords',
  'PuzzleLauncher',
  'PuzzleHub',
]

test('in vue-pure-admin, a dark card is as dark as its own and has no border', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.goto('/')
  const card = page.locator('[data-puzzle=sudoku]')
  await expect(card).toHaveCSS('background-color', 'rgb(29, 30, 31)')
  await expect(card).toHaveCSS('border-top-width', '1px')
  await page.evaluate(() => {
    document.documentElement.dataset.theme = 'default'
    document.body.setAttribute('layout', 'vertical')
  })
  await expect(card).toHaveCSS('background-color', 'rgb(20, 20, 20)')
  await expect(card).toHaveCSS('border-top-width', '0px')
})

test('inside a restyled card, a widget has that card’s surface', async ({ page }) => {
  await page.goto('/#/dialog')
  await page.addStyleTag({ content: '.el-card.clipped { --el-card-bg-color: rgb(240, 240, 220) }' })
  await expect(page.locator('.clipped [data-puzzle]')).toHaveCSS('background-color', 'rgb(240, 240, 220)')
})

// 175 px is pure-admin's quarter column in a window of 1024 px.
for (const [width, height, locale] of [
  [175, 320, 'en'],
  [175, 320, 'zh-CN'],
  [220, 260, 'zh-CN'],
  [260, 260, 'en'],
] as const) {
  test(`every card is whole in a column of ${width}×${height}: ${locale}`, async ({ host, page }) => {
    await giveBox(page, `height: ${height}px`)
    await host.open(...CARDS.map((is) => ({ is, locale })))
    await page.addStyleTag({ path: 'node_modules/element-plus/theme-chalk/el-var.css' })
    await page.addStyleTag({ path: PRESET })
    await page.addStyleTag({
      content: `#app#app { display: grid; grid-template-columns: repeat(3, ${width}px) }`,
    })

    for (const [index, name] of CARDS.entries()) {
      const card = host.root(index)
      expect.soft(await cutOff(card), name).toEqual([])
      expect((await boxOf(card)).width).toBe(width)
    }
    const titles = page.locator('.pw-heading')
    const clipped = () =>
      titles.evaluateAll((all) =>
        all.filter((title) => title.scrollWidth > title.clientWidth).map((title) => title.textContent),
      )
    expect(await clipped()).toEqual([])
  })
}
