import type { Locator } from '@playwright/test'
import { boxOf } from './support/card.js'
import { CLASSIC } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

/** In cells, by the board's size. It clears the cell's box, and in a narrow window what it can of the column. */
const FARTHEST = { 9: 4, 16: 6 }

/** Judged by what a click would hit, which takes in clipping, overlays and the viewport's edges. */
async function expectUsableBeside(sudoku: SudokuCard, cell: Locator, size = 9): Promise<void> {
  await expect(async () => {
    const [pad, box] = [await boxOf(sudoku.keypad), await boxOf(cell)]
    const across = Math.max(pad.x - box.x - box.width, box.x - pad.x - pad.width)
    const down = Math.max(pad.y - box.y - box.height, box.y - pad.y - pad.height)
    expect(Math.max(across, down)).toBeGreaterThanOrEqual(0)
    expect(Math.max(across, down)).toBeLessThan(FARTHEST[size] * box.width)
    const unreachable = await sudoku.keypad.evaluate((keypad) =>
      [...keypad.querySelectorAll('button')].flatMap((key) => {
        const { left, top, right, bottom } = key.getBoundingClientRect()
        const hits = [
          document.elementFromPoint(left + 4, top + 4),
          document.elementFromPoint(right - 4, bottom - 4),
        ]
        return hits.every((hit) => key.contains(hit)) ? [] : [key.ariaLabel]
      }),
    )
    expect(unreachable).toEqual([])
  }).toPass({ timeout: 10_000 })
}

for (const { size, width, height, tag = [] } of [
  { size: 9, width: 1000, height: 760, tag: '@sweep' },
  { size: 9, width: 280, height: 400 },
  { size: 16, width: 320, height: 568, tag: '@sweep' },
]) {
  test(
    `the ${size}-digit keypad opens beside its cell in a ${width}×${height} window`,
    { tag },
    async ({ host, page }) => {
      await page.setViewportSize({ width, height })
      const sudoku = await host.sudoku({ puzzle: '.'.repeat(size * size) })
      for (const cell of [
        0,
        size - 1,
        (size + 1) * Math.floor(size / 2),
        size * (size - 1),
        size * size - 1,
      ]) {
        await sudoku.cell(cell).click()
        await expectUsableBeside(sudoku, sudoku.cell(cell), size)
        await sudoku.press('Escape')
      }
    },
  )
}

test('the keypad follows its cell when the page scrolls', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await page.addStyleTag({ content: 'body { height: 3000px }' })
  await sudoku.cell(40).click()
  await page.evaluate(() => scrollBy(0, 120))
  await expectUsableBeside(sudoku, sudoku.cell(40))
})

test('Enter opens the keypad, Tab reaches it, and the focus returns to the cell', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, 'Enter')
  await sudoku.tabTo(sudoku.key(4))
  await sudoku.press('Enter')
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')
  await expect(sudoku.cell(2)).toBeFocused()
})

test('the keypad can be docked below the board, or left out', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.toggleSetting('Keep the keypad below')
  const board = await boxOf(sudoku.board)
  expect((await boxOf(sudoku.keypad)).y).toBeGreaterThan(board.y + board.height)
  await sudoku.pick({ cell: 0, digit: 4 })
  await sudoku.pick({ cell: 2, digit: 4 })
  expect((await sudoku.values()).slice(0, 3)).toEqual([5, 3, 4])

  await host.setProps({ keypad: 'none' })
  await sudoku.cell(3).click()
  await expect(sudoku.cell(3)).toBeFocused()
  await expect(sudoku.keypad).toHaveCount(0)
})

test('the keypad escapes a clipped, transformed card @sweep', async ({ page }) => {
  await page.goto('/#/dialog')
  const sudoku = new SudokuCard(page.locator('.clipped [data-puzzle]'))
  await sudoku.expectState('ready')
  const answers = await sudoku.answers()
  for (const { cell, digit } of [answers[0], answers[answers.length - 1]]) {
    await sudoku.cell(cell).click()
    await expectUsableBeside(sudoku, sudoku.cell(cell))
    await sudoku.key(digit).click()
    await expect(sudoku.cell(cell)).toHaveAttribute('data-value', String(digit))
  }
})

test('the keypad works in a dialog, and Escape closes it before the dialog @sweep', async ({ page }) => {
  await page.goto('/#/dialog')
  await page.getByRole('button', { name: 'Take a break' }).click()
  const sudoku = new SudokuCard(page.locator('.el-dialog [data-puzzle]'))
  await sudoku.expectState('ready')
  const [{ cell, digit }] = (await sudoku.answers()).reverse()
  await sudoku.pick({ cell, digit })
  await expect(sudoku.cell(cell)).toHaveAttribute('data-value', String(digit))

  await sudoku.cell(cell).click()
  await expectUsableBeside(sudoku, sudoku.cell(cell))
  await sudoku.press('Escape')
  await expect(sudoku.keypad).toBeHidden()
  await sudoku.press('Delete')
  await expect(sudoku.cell(cell)).toHaveAttribute('data-value', '0')
  await sudoku.expectState('playing')
  await sudoku.press('Escape')
  await expect(sudoku.root).toBeHidden()
  await sudoku.expectState('paused')
})
