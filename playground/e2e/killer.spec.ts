import { boxOf } from './support/card.js'
import { expect, test } from './support/test.js'

test('at 300 px every sum is at least 8 px high, and clear of the notes', async ({ host }) => {
  const card = await host.sudoku({ variant: 'killer', difficulty: 'medium', seed: 1 })
  await host.setWidth(300)
  await card.click('menu', 'more', 'fill-notes')
  await expect(card.cell(0)).toHaveAttribute('data-notes')
  const sums = await card.board.evaluate((board) => {
    const notes = [...board.querySelectorAll('.pw-notes > span')].map((note) => note.getBoundingClientRect())
    return [...board.querySelectorAll<SVGTextElement>('[data-cage] text')].map((text) => {
      const matrix = text.getScreenCTM() as DOMMatrix
      const { x, y } = text.getStartPositionOfChar(0)
      const foot = new DOMPoint(x, y).matrixTransform(matrix)
      const size = parseFloat(getComputedStyle(text).fontSize) * matrix.a
      const { left, right } = text.getBoundingClientRect()
      const isCovered = notes.some(
        (note) =>
          note.left < right && note.right > left && note.top < foot.y - 1 && note.bottom > foot.y - size / 2,
      )
      return { size, isCovered }
    })
  })
  expect(Math.min(...sums.map(({ size }) => size))).toBeGreaterThanOrEqual(8)
  expect(sums.length).toBeGreaterThan(20)
  expect(sums.filter(({ isCovered }) => isCovered)).toEqual([])
})

test('on a phone, the keypad leaves the combinations in view', async ({ host, page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  const card = await host.sudoku({ variant: 'killer', difficulty: 'medium', seed: 1 })
  for (const cell of [48, 66, 80]) {
    await card.cell(cell).click()
    const [keypad, sums] = [await boxOf(card.keypad), await boxOf(card.root.locator('[data-sums]'))]
    const gap = Math.max(sums.y - keypad.y - keypad.height, keypad.y - sums.y - sums.height)
    expect(gap, `cell ${cell}`).toBeGreaterThan(0)
    await card.press('Escape')
  }
})
