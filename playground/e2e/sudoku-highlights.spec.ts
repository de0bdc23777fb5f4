import { holdAnimations, movingCells } from './support/animations.js'
import { CLASSIC, crossOf } from './support/puzzles.js'
import { expect, test } from './support/test.js'

test('hovering or focusing highlights the row and column, whichever came last', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(40).hover()
  await sudoku.expectCells('[data-highlight]', crossOf(40))
  await sudoku.pressAt(0, 'ArrowDown')
  await sudoku.expectCells('[data-highlight]', crossOf(9))
  await sudoku.cell(80).hover()
  await sudoku.expectCells('[data-highlight]', crossOf(80))
  await host.field.click()
  await sudoku.expectCells('[data-highlight]', [])
})

test('selecting marks the box and the equal digits', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(0).click()
  await sudoku.expectCells('[aria-selected=true]', [0])
  await sudoku.expectCells('[data-box]', [0, 1, 2, 9, 10, 11, 18, 19, 20])
  await sudoku.expectCells('[data-equal]', [0, 51, 55, 79])
  await sudoku.press('ArrowRight', 'ArrowRight')
  await sudoku.expectCells('[data-equal]', [])
})

test('a conflict marks and shakes every cell involved, and is put into words', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await holdAnimations(page)
  for (const { cell, digit, others, sentence } of [
    { cell: 8, digit: 5, others: [0], sentence: '5 is already in row 1' },
    { cell: 72, digit: 1, others: [27], sentence: '1 is already in column 1' },
    { cell: 2, digit: 6, others: [18], sentence: '6 is already in box 1' },
    { cell: 6, digit: 5, others: [0, 51], sentence: '5 is already in row 1' },
  ]) {
    await sudoku.enter({ cell, digit })
    await sudoku.expectCells('[aria-invalid=true]', [cell, ...others])
    await expect(sudoku.status).toHaveText(sentence)
    expect(await movingCells(page)).toEqual(expect.arrayContaining([cell, ...others]))
    await sudoku.press('Delete')
    await sudoku.expectCells('[aria-invalid=true]', [])
    await expect(sudoku.status).not.toContainText('already')
  }
})

test('conflicts and entries differ by more than colour', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 6, digit: 5 }, { cell: 2, digit: 4 })
  const shapeOf = (cell: number) =>
    sudoku.cell(cell).evaluate((element) => ({
      weight: Number(getComputedStyle(element).fontWeight),
      mark: parseFloat(getComputedStyle(element, '::before').width) > 4,
    }))

  for (const forcedColors of ['none', 'active'] as const) {
    await page.emulateMedia({ forcedColors })
    const [clashing, given, entry] = await Promise.all([0, 1, 2].map(shapeOf))
    expect([clashing.mark, given.mark, entry.mark]).toEqual([true, false, false])
    expect(given.weight - entry.weight).toBeGreaterThanOrEqual(200)
  }
})

test('nothing moves for a user who prefers reduced motion', async ({ host, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await holdAnimations(page)
  await sudoku.enter({ cell: 6, digit: 5 })
  await expect(sudoku.status).toContainText('already')
  expect(await movingCells(page)).toEqual([])
  await sudoku.cell(2).click()
  await expect(sudoku.keypad).toHaveCSS('animation-name', 'none')
})
