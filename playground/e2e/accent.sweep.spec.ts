import type { Page } from '@playwright/test'
import { colourOf, contrastOf, tintDistance } from './support/colour.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

/** The reds, oranges and greens that admin templates offer, and then the whole wheel. */
const ACCENTS = [
  ...['#f5222d', '#e11d48', '#fa541c', '#fa8c16', '#e6a23c', '#fadb14', '#52c41a', '#18a058', '#eb2f96'],
  ...Array.from({ length: 18 }, (_, step) => `hsl(${step * 20} 80% 50%)`),
]

const setVariable = (page: Page, name: string, value: string) =>
  page.evaluate(([name, value]) => document.body.style.setProperty(name, value), [name, value])

for (const theme of ['light', 'dark']) {
  test(`${theme}: under any accent, a right digit looks like neither an error nor a hint`, async ({
    host,
    page,
  }) => {
    const sudoku = await host.sudoku({ theme, puzzle: '...4341221434321' })
    await sudoku.enter({ cell: 0, digit: 1 })
    await sudoku.click('hint', 'continue')
    const hint = await colourOf(sudoku.root.locator('.pw-ghost'), 'color')
    const hintFill = await colourOf(
      sudoku.root.locator('[role=gridcell][data-hint]').first(),
      'background-color',
    )
    await sudoku.enter({ cell: 1, digit: 4 })
    const error = await colourOf(sudoku.cell(1), 'color')
    const errorFill = await colourOf(sudoku.cell(1), 'background-color')
    await sudoku.cell(8).focus()
    await expect(sudoku.cell(0)).toHaveAttribute('data-highlight')

    for (const accent of ACCENTS) {
      await setVariable(page, '--el-color-primary', accent)
      const digit = await colourOf(sudoku.cell(0), 'color')
      const fill = await colourOf(sudoku.cell(0), 'background-color')
      expect.soft(tintDistance(digit, error), `${accent} and an error`).toBeGreaterThan(25)
      expect.soft(tintDistance(digit, hint), `${accent} and a hint`).toBeGreaterThan(25)
      expect.soft(tintDistance(fill, errorFill), `${accent} and an error's fill`).toBeGreaterThan(5)
      expect.soft(tintDistance(fill, hintFill), `${accent} and a hint's fill`).toBeGreaterThan(5)
    }
  })
}

test('a button has the accent as it is wherever its label can be read', async ({ host, page }) => {
  await host.open({ is: 'PuzzleLauncher' })
  const button = page.locator('[data-action=launch]')
  const fillUnder = async (accent: string) => {
    await setVariable(page, '--el-color-primary', accent)
    return colourOf(button, 'background-color')
  }

  for (const accent of [...ACCENTS, '#409eff', '#000', '#fff']) {
    const fill = await fillUnder(accent)
    expect.soft(contrastOf(fill, await colourOf(button, 'color')), accent).toBeGreaterThanOrEqual(4.5)
  }
  expect(await fillUnder('rgb(114 46 209)')).toEqual([114, 46, 209])
  expect(await fillUnder('rgb(250 140 22)')).toEqual([250, 140, 22])

  await setVariable(page, '--pw-on-accent', 'white')
  expect(await fillUnder('rgb(64 158 255)'), 'with the host’s own label colour').toEqual([64, 158, 255])
  expect(await colourOf(button, 'color')).toEqual([255, 255, 255])
})

for (const theme of ['light', 'dark']) {
  test(`${theme}: \`--pw-ink\` gives the board a warm hue, and leaves buttons alone`, async ({
    host,
    page,
  }) => {
    await host.open(
      { is: 'SudokuWidget', theme, puzzle: '...4341221434321' },
      { is: 'PuzzleLauncher', theme },
    )
    const sudoku = new SudokuCard(host.root())
    const button = page.locator('[data-action=launch]')
    await sudoku.enter({ cell: 0, digit: 1 })
    await setVariable(page, '--pw-accent', '#eb2f96')
    const buttonFill = await colourOf(button, 'background-color')
    const [slateRed, , slateBlue] = await colourOf(sudoku.cell(0), 'color')
    expect(slateBlue).toBeGreaterThan(slateRed)

    for (const ink of ['#eb2f96', '#f5222d', '#fa8c16']) {
      await setVariable(page, '--pw-ink', ink)
      const digit = await colourOf(sudoku.cell(0), 'color')
      const fill = await colourOf(sudoku.cell(0), 'background-color')
      for (const [red, , blue] of [digit, fill]) expect.soft(red, ink).toBeGreaterThan(blue)
      expect.soft(contrastOf(digit, fill), ink).toBeGreaterThanOrEqual(4.5)
      expect.soft(await colourOf(button, 'background-color'), ink).toEqual(buttonFill)
    }
  })
}
