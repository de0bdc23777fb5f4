// Retakes the READMEs' pictures from the built playground. Every figure in them comes from games played here.
import { explainSudoku, generateSudoku, solveSliding } from '@puzzle-widgets/core'
import { chromium } from '@playwright/test'
import { preview } from 'vite'
import { launchOptions } from './e2e/support/chromium.js'

const server = await preview({ logLevel: 'warn', preview: { host: '127.0.0.1', port: 0 } })
const browser = await chromium.launch(launchOptions())

const WEEK_SO_FAR = ['2027-01-04', '2027-01-05', '2027-01-06']

const cellsOf = (card) => card.locator('[role=gridcell]')
const valuesOf = (card) => cellsOf(card).evaluateAll((all) => all.map((cell) => Number(cell.dataset.value)))

async function click(card, ...actions) {
  for (const action of actions) await card.locator(`[data-action=${action}]`).click()
}

/** Plays the solver's moves, up to `end`, at a person's pace. */
async function slide(card, end) {
  const tiles = await valuesOf(card)
  const side = Math.sqrt(tiles.length)
  for (const tile of solveSliding({ rows: side, cols: side, tiles }).moves.slice(0, end)) {
    await card.locator(`[data-value="${tile}"]`).press('Enter')
    await card.page().clock.fastForward(1100)
  }
}

/** Enters digits in the order that a person would find them, up to `end`. */
async function fill(card, end) {
  const cells = await valuesOf(card)
  const { steps } = explainSudoku({ size: Math.sqrt(cells.length), variant: 'classic', cells })
  for (const { cell, digit } of steps.flatMap(({ placements }) => placements).slice(0, end)) {
    await cellsOf(card).nth(cell).press(String(digit))
    await card.page().clock.fastForward(7000)
  }
}

async function homepage(page) {
  await page.setViewportSize({ width: 1366, height: 690 })
  await page.goto('/')
  const [sudoku, sliding] = ['sudoku', 'sliding'].map((game) => page.locator(`[data-puzzle=${game}]`))
  await page.locator('[data-state=ready]').nth(1).waitFor()
  for (const date of WEEK_SO_FAR) {
    await page.clock.setSystemTime(`${date}T09:00`)
    await page.locator('[data-game=sudoku]').click()
    await page.locator('dialog [data-state=ready]').waitFor()
    await fill(page.locator('dialog [data-puzzle]'))
    await page.locator('dialog [data-streak]').waitFor()
    await click(page, 'dismiss')
  }
  await page.reload()
  await page.locator('[data-state=ready]').nth(1).waitFor()
  await fill(sudoku)
  await click(sudoku, 'again')
  await slide(sliding)
  await click(sliding, 'again')
  await slide(sliding, -16)
  await fill(sudoku, 9)
  await cellsOf(sudoku)
    .nth((await valuesOf(sudoku)).indexOf(0, 30))
    .click()
  return page
}

function positionNeeding(technique) {
  for (let seed = 0; ; seed++) {
    const puzzle = generateSudoku({ technique, seed })
    const cells = [...puzzle.cells]
    const next = explainSudoku(puzzle).steps.find(({ placements }) => {
      for (const { cell, digit } of placements) cells[cell] = digit
      return placements.length === 0
    })
    if (next.technique === technique) return { ...puzzle, cells }
  }
}

async function features(page, locale) {
  const widgets = [
    { is: 'SudokuWidget', puzzle: positionNeeding('skyscraper') },
    { is: 'SlidingPuzzleWidget', size: 3, seed: 'picture', image: '/hills.svg', opponent: 'medium' },
    { is: 'PuzzleRecords', game: 'sliding', lists: false, calendar: false, tools: false },
  ].map((widget) => ({ ...widget, locale }))
  await page.setViewportSize({ width: 1400, height: 700 })
  await page.goto(`/e2e/host/index.html?widgets=${encodeURIComponent(JSON.stringify(widgets))}`)
  await page.locator('[data-state=ready]').nth(1).waitFor()
  await page.evaluate(() => document.documentElement.classList.add('dark'))
  await page.addStyleTag({
    content: `#app#app { display: grid; grid-template: 440px / 680px 1fr 1fr; place-items: stretch; --pw-max-width: none }`,
  })
  const [sudoku, picture] = await page.locator('[data-puzzle]').all()
  for (let game = 0; game < 8; game++) {
    await slide(picture)
    await click(picture, 'again')
  }
  await slide(picture, -8)
  await click(sudoku, 'hint', 'continue')
  await page.mouse.move(0, 0)
  return page.locator('#app')
}

try {
  for (const locale of ['en', 'zh-CN']) {
    for (const scene of [homepage, features]) {
      const page = await browser.newPage({
        baseURL: server.resolvedUrls.local[0],
        locale,
        deviceScaleFactor: 1.5,
      })
      await page.clock.install()
      const path = `../docs/images/${scene.name}${locale === 'en' ? '' : `.${locale}`}.png`
      await (await scene(page, locale)).screenshot({ path, animations: 'disabled' })
      await page.close()
    }
  }
} finally {
  await browser.close()
  await server.close()
}
