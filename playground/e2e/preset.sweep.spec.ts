// The presets where admin templates put them. `hosts` compares each with its library's card.
import { vbenPreset } from '@puzzle-widgets/vue/presets'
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

test('the vben preset follows that template’s variables into dark mode', async ({ host, page }) => {
  const sudoku = await host.sudoku({ style: vbenPreset() })
  await page.addStyleTag({
    content: `
      :root { --radius: 8px; --card: 0 0% 100%; --card-foreground: 0 0% 0%; --border: 0 0% 80% }
      .dark { --card: 0 0% 20%; --card-foreground: 0 0% 100%; --border: 0 0% 40% }`,
  })
  await expect(sudoku.root).toHaveCSS('border-radius', '12px')
  await expect(sudoku.root).toHaveCSS('border-top-color', 'rgb(204, 204, 204)')
  await expect(sudoku.root.locator('.pw-heading')).toHaveCSS('font-size', '20px')

  await page.evaluate(() => document.documentElement.classList.add('dark'))
  await expect(sudoku.root).toHaveAttribute('data-scheme', 'dark')
  await expect(sudoku.root).toHaveCSS('background-color', 'rgb(51, 51, 51)')
  await expect(sudoku.root).toHaveCSS('border-top-color', 'rgb(102, 102, 102)')
})
