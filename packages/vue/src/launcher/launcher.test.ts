import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { expect, test } from '../testing/test.js'

async function launcherWith(host, props) {
  await host.open({ is: 'PuzzleLauncher', ...props })
  return new Card(host.root())
}

async function launch(host, Driver) {
  await new Card(host.root()).click('launch')
  await expect(host.root().locator('dialog [data-state]:not([data-state=loading])')).toHaveCount(1)
  return new Driver(host.root(1))
}

test('it shows progress through a reload, for its own user only, and then the streak', async ({ host }) => {
  const launcher = await launcherWith(host, { puzzle: TWO_BLANKS, userId: 'ann' })
  await expect(launcher.root).toContainText('SudokuReady to play')
  await expect(launcher.cells).toHaveCount(0)
  await (await launch(host, SudokuCard)).enter({ cell: 0, digit: 1 })
  await launcher.click('dismiss')

  await host.reload()
  await expect(launcher.root).toContainText('50% done')
  await expect(launcher.button('launch')).toHaveText('Continue')
  await host.setProps({ userId: 'bob' })
  await expect(launcher.root).toContainText('Ready to play')
  await host.setProps({ userId: 'ann' })

  await (await launch(host, SudokuCard)).enter({ cell: 1, digit: 2 })
  await launcher.click('dismiss')
  await expect(launcher.root).toContainText('Ready to play1 win in a row')
  expect(host.events('end')).toMatchObject([{ outcome: 'won', userId: 'ann' }])
})

test('with `daily` it says how today stands, and turns over at midnight', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  await expect(launcher.root).toContainText('Today’s puzzle')
  await (await launch(host, SudokuCard)).win()
  await launcher.click('dismiss')
  await expect(launcher.root).toContainText('Solved today1-day streak')
  await runFor(24 * 3_600_000)
  await expect(launcher.root).toContainText('Today’s puzzle1-day streak')
})

test('progress on a daily puzzle is not shown as the next day’s', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  const sudoku = await launch(host, SudokuCard)
  await sudoku.enter({ cell: sudoku.values().indexOf(0), digit: 1 })
  await launcher.click('dismiss')
  await host.reload()
  await expect(launcher.button('launch')).toHaveText('Continue')
  await runFor(24 * 3_600_000)
  await expect(launcher.button('launch')).toHaveText('Play')
  await expect(launcher.root).toContainText('Today’s puzzle')
})

test('it passes its props to the game that it names, and keeps a game that is not being saved', async ({
  host,
}) => {
  const launcher = await launcherWith(host, {
    game: 'sliding',
    puzzle: TWO_SLIDES,
    heading: 'Tiles',
    features: { hints: false },
    difficulty: 'hard',
    store: false,
  })
  const sliding = await launch(host, SlidingCard)
  await expect(sliding.root).toHaveAttribute('aria-label', 'Tiles')
  await expect(sliding.root.locator('[data-action=hint]')).toHaveCount(0)
  expect(sliding.root.element.hasAttribute('difficulty')).toBe(false)
  await sliding.push(7)
  await launcher.click('dismiss', 'launch')
  await sliding.expectValues([1, 2, 3, 4, 5, 6, 7, 0, 8])
})

test('an unknown game is an error', async ({ host }) => {
  const launcher = await launcherWith(host, { game: 'chess' })
  await expect(launcher.alert).toContainText('chess')
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])
})

test('a new `seed` on each visit shows no other’s progress, and leaves the three entries of one note', async ({
  host,
}) => {
  for (const seed of [1, 2, 3]) {
    const launcher = await launcherWith(host, { size: 4, seed })
    await expect(launcher.root).toContainText('Ready to play')
    const sudoku = await launch(host, SudokuCard)
    await sudoku.enter(sudoku.answers()[0])
    await expect(launcher.root).toContainText('% done')
  }
  expect(await host.store.list('user:/preferences/progress-')).toHaveLength(3)
})
