import { expectNoViolations } from './support/axe.js'
import { boxOf, Card } from './support/card.js'
import { cutOff, giveBox } from './support/fit.js'
import { TWO_BLANKS } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 340 },
]) {
  const tag = viewport.width > viewport.height ? ' @sweep' : ''
  test(`the launcher’s dialog fits ${viewport.width}×${viewport.height}, takes the focus and gives it back${tag}`, async ({
    host,
    page,
  }) => {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await host.open({ is: 'PuzzleLauncher', puzzle: TWO_BLANKS })
    const [launcher, game] = [new Card(host.root(0)), new SudokuCard(page.locator('dialog [data-puzzle]'))]
    const tile = await boxOf(launcher.root)
    expect(tile.height).toBeLessThan(120)

    await launcher.click('launch')
    await expect(game.cell(0)).toBeFocused()
    await expect(page.locator('dialog')).toBeInViewport({ ratio: 1 })
    expect(await cutOff(game.root)).toEqual([])
    await game.pick({ cell: 0, digit: 1 })
    await expectNoViolations(page)

    await game.click('menu')
    await expect(game.panel).toBeFocused()
    await game.press('Escape')
    await expect(game.board).toBeVisible()
    await game.press('Escape')
    await expect(launcher.button('launch')).toBeFocused()
    await expect(launcher.root).toContainText('50% done')
    expect(await boxOf(launcher.root)).toEqual(tile)
    await expectNoViolations(page)

    await launcher.click('launch')
    await game.pick({ cell: 1, digit: 2 })
    await expect(game.button('again')).toBeVisible()
    expect(await cutOff(game.root)).toEqual([])
  })
}

test('in a tall row, the launcher is filled by a picture of its game @sweep', async ({ host, page }) => {
  await giveBox(page, 'width: 380px; height: 400px')
  await host.open({ is: 'PuzzleLauncher', daily: true })
  const picture = host.root().locator('.pw-preview > svg')
  const { width, height } = await boxOf(picture)
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(200)
  expect(await cutOff(host.root())).toEqual([])
})
