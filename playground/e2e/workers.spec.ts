import { freezeTime } from './support/clock.js'
import { CLASSIC, digitsOf, GAP_IN_CORNER, TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'
import { watchWorkers } from './support/workers.js'

for (const { where, policy, schemes } of [
  { where: 'a blob worker', policy: "default-src 'self' blob:", schemes: ['blob:'] },
  { where: 'a worker file', policy: "default-src 'self'", schemes: ['http:'] },
  { where: 'the main thread', policy: "default-src 'self'; worker-src 'none'", schemes: [] },
]) {
  test(`under "${policy}" the solvers run in ${where}`, async ({ host, page }) => {
    const workers = await watchWorkers(page)
    await page.route('**/host/index.html?*', async (route) => {
      const headers = { 'content-type': 'text/html', 'content-security-policy': policy }
      await route.fulfill({ response: await route.fetch(), headers })
    })
    await host.open(
      { is: 'SudokuWidget', difficulty: 'hard' },
      { is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES },
    )
    const [sudoku, sliding] = [new SudokuCard(host.root(0)), new SlidingCard(host.root(1))]
    await sudoku.click('hint')
    await expect(sudoku.status).toContainText('Look at')
    await sliding.click('hint')
    await expect(sliding.status).toHaveText('Move 7 left.')
    expect([...new Set(await workers.started())]).toEqual(schemes)
    expect(await host.events('error')).toEqual([])
  })
}

test('a 9×9 up to medium needs no worker and no second download, and all else shares one worker', async ({
  host,
  page,
}) => {
  const workers = await watchWorkers(page)
  const sudoku = await host.sudoku({ difficulty: 'medium' })
  await page.route('**/assets/*.js', (route) => route.abort())
  await host.setProps({ size: 6, difficulty: 'easy' })
  await expect(sudoku.cells).toHaveCount(36)
  expect(await workers.started()).toEqual([])

  await page.unroute('**/assets/*.js')
  await host.setProps({ size: 12 })
  await expect(sudoku.cells).toHaveCount(144)
  await sudoku.click('hint')
  await expect(sudoku.status).toContainText('Look at')
  await sudoku.click('menu', 'more', 'import')
  await sudoku.panel.getByRole('textbox').fill(CLASSIC)
  await sudoku.click('read')
  await expect(sudoku.panel).toContainText('One solution')
  expect(await workers.started()).toHaveLength(1)
})

test('a worker starts on first use, is used again, and ends with its widget', async ({ host, page }) => {
  const workers = await watchWorkers(page)
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  expect(await workers.started()).toEqual([])
  await sliding.click('hint')
  await expect(sliding.status).toContainText('Move')
  await sliding.win()
  await expect(sliding.figure('Shortest')).toHaveText('2')
  expect(await workers.started()).toHaveLength(1)
  await page.evaluate(() => window.host.widgets.pop())
  await expect.poll(workers.ended).toBe(1)
})

test('a slow new game shows progress after 200 ms, and cancelling keeps the old one', async ({
  host,
  page,
}) => {
  await freezeTime(page)
  const workers = await watchWorkers(page)
  const sudoku = await host.sudoku({ seed: 'slow', difficulty: 'hard' })
  const before = await sudoku.values()
  await workers.hold(() => sudoku.click('new'))
  await page.clock.runFor(199)
  await expect(sudoku.status).not.toHaveText('Working…')
  await page.clock.runFor(1)
  await expect(sudoku.status).toHaveText('Working…')

  await sudoku.click('cancel')
  expect(await workers.ended()).toBe(1)
  await workers.release()
  await sudoku.expectState('ready')
  await sudoku.expectValues(before)
  await sudoku.expectFocusInside()
})

test('a puzzle that arrives after a later one is dropped @sweep', async ({ host, page }) => {
  const workers = await watchWorkers(page)
  const sudoku = await host.sudoku({ seed: 'stale', difficulty: 'hard' })
  await workers.hold(() => host.setProps({ size: 6 }))
  await host.setProps({ puzzle: CLASSIC })
  await sudoku.expectValues(digitsOf(CLASSIC))
  await workers.release()
  await sudoku.expectValues(digitsOf(CLASSIC))
})

test('a hint for a position that the player has left is dropped @sweep', async ({ host, page }) => {
  const workers = await watchWorkers(page)
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await workers.hold(() => sliding.click('hint'))
  await sliding.push(15)
  await workers.release()
  await sliding.expectCells('[data-hint]', [])
  await expect(sliding.status).toHaveText('15 right')
})

test('a long job does not hold up another widget @sweep', async ({ host, page }) => {
  const workers = await watchWorkers(page)
  await host.open({ is: 'SudokuWidget', store: false }, { is: 'SudokuWidget', store: false })
  const [slow, quick] = [new SudokuCard(host.root(0)), new SudokuCard(host.root(1))]
  await workers.hold(() => slow.click('hint'))
  await quick.click('hint')
  await expect(quick.status).toContainText('Look at')
  await expect(slow.status).toHaveText('Working…')
  await workers.release()
  await expect(slow.status).toContainText('Look at')
})

test('when a solver cannot be loaded, the game says so and goes on', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await page.route('**/assets/*.js', (route) => route.abort())
  await sliding.click('hint')
  await expect(sliding.alert).toContainText('failed to load')
  expect(await host.events('error')).toMatchObject([{ code: 'load-failed' }])

  await page.unroute('**/assets/*.js')
  await sliding.click('retry')
  await expect(sliding.status).toHaveText('Move 7 left.')
})
