// Drawing cages and regions, by a real mouse and a real finger.
import { boxOf } from './support/card.js'
import { fingerOf, mouseOf, stroke } from './support/pointers.js'
import { KILLER, TWO_BLANKS } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

for (const [name, pointerOf] of Object.entries({ mouse: mouseOf, finger: fingerOf })) {
  test.describe(name, () => {
    test.use({ hasTouch: name === 'finger' })

    test('a drag selects a cage or paints a region, and never moves the board', async ({ host, page }) => {
      const [solver, pointer] = [await host.solver({ variant: 'killer' }), await pointerOf(page)]
      const covered = solver.board.locator('[role=gridcell]:not([data-uncovered])')
      await expect(solver.button('cages')).toBeVisible()
      const board = await boxOf(solver.board)
      await stroke(pointer, solver, 0, 18, 19)
      await pointer.release()
      for (const digit of [2, 0]) await solver.key(digit)[name === 'finger' ? 'tap' : 'click']()
      await expect(solver.cell(9)).toHaveAccessibleName(/4 cells, sum 20/)
      expect(await boxOf(solver.board)).toEqual(board)

      await host.setProps({ variant: 'jigsaw' })
      await expect(covered).toHaveCount(0)
      for (const column of [0, 1]) {
        await stroke(pointer, solver, column, 72 + column)
        await pointer.release()
        await expect(solver.board.locator(`[data-region="${column}"]`)).toHaveCount(9)
      }
      await solver.click('undo')
      await expect(covered).toHaveCount(9)
      await solver.click('clues')
      expect(await boxOf(solver.board)).toEqual(board)
    })
  })
}

test('over a game, the solver keeps the card’s size, stops its clock, and prints @sweep', async ({
  host,
  page,
}) => {
  await page.addInitScript(() => (window.print = () => {}))
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  const solver = new SudokuCard(host.root(1))
  const box = await boxOf(card.root)
  await card.enter({ cell: 0, digit: 1 })
  await card.click('menu', 'more', 'import', 'draw')
  await solver.root.getByRole('textbox').fill(KILLER)
  await expect(solver.status).toContainText('One solution')
  expect(await boxOf(card.root)).toEqual(box)

  await solver.click('menu', 'print', 'print-current')
  await expect(page.locator('.pw-sheet [data-cage]')).toHaveCount(4)
  await page.waitForTimeout(1500)
  const time = await card.timer.textContent()
  await page.waitForTimeout(2000)
  await expect(card.timer).toHaveText(time)
  await solver.click('back')
  await expect(card.timer).not.toHaveText(time)
})
