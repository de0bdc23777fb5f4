import type { Card } from './support/card.js'
import { lowestContrast } from './support/contrast.js'
import { positionNeeding, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'

/** Element Plus's blue, and the palest and darkest that a host might choose. */
const ACCENTS = ['#409eff', '#fadb14', '#00e5a0', '#18181b']

async function expectReadable({ root, board }: Card): Promise<void> {
  for (const accent of ACCENTS) {
    await root
      .page()
      .evaluate((colour) => document.body.style.setProperty('--el-color-primary', colour), accent)
    const { ratio, where } = await lowestContrast(board)
    expect.soft(ratio, `with the accent ${accent}: ${where}`).toBeGreaterThanOrEqual(4.5)
  }
}

for (const theme of ['light', 'dark']) {
  const tag = theme === 'dark' ? '@sweep' : []

  test(`${theme}: every digit style is readable on every highlight`, { tag }, async ({ host }) => {
    const sudoku = await host.sudoku({ theme, puzzle: '1'.padEnd(81, '.'), variant: 'diagonal' })
    // Along the diagonal, whose tint adds to the others: a given, an entry, notes and a conflict.
    await sudoku.enter({ cell: 10, digit: 2 }, { cell: 40, digit: 3 }, { cell: 50, digit: 3 })
    await sudoku.enter({ cell: 15, digit: 1 }, { cell: 4, digit: 2 })
    await sudoku.note({ cell: 20, digit: 1 }, { cell: 20, digit: 4 })
    for (const cell of [15, 4, 2, 9, 18, 40]) {
      await sudoku.cell(cell).focus()
      await expectReadable(sudoku)
    }
    await sudoku.click('hint')
    await expect(sudoku.button('continue')).toBeVisible()
    await expectReadable(sudoku)
  })

  test(`${theme}: a drawn hint is readable`, { tag }, async ({ host }) => {
    const sudoku = await host.sudoku({ theme, puzzle: positionNeeding('skyscraper').puzzle })
    await sudoku.cell((await sudoku.cellsMatching('[data-given]'))[0]).focus()
    await sudoku.click('hint', 'continue')
    await expectReadable(sudoku)
    await host.setProps({ puzzle: '.234341221434321' })
    await expect(sudoku.cells).toHaveCount(16)
    await sudoku.click('hint', 'continue')
    await expectReadable(sudoku)
  })

  test(`${theme}: tiles are readable at home, hinted and in layers`, { tag }, async ({ host }) => {
    const sliding = await host.sliding({ theme, puzzle: TWO_SLIDES })
    await sliding.click('hint')
    await expect(sliding.tile(7)).toHaveAttribute('data-hint')
    await expectReadable(sliding)
    await sliding.toggleSetting('Colour by layer')
    await expectReadable(sliding)
  })
}
