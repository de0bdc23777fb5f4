import { solveSudoku } from '@puzzle-widgets/core'
import { PuzzleRace, TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { startRace, test, tokenFor } from '../testing/race-server.js'
import { expect } from '../testing/test.js'

test('the team’s daily puzzle is ranked once, on the server’s clock', async ({ host, server }) => {
  const card = await host.sudoku({ is: TeamLeaderboard, server: server.url, userName: 'Ann' })
  await card.click('daily')
  await card.expectState('playing')
  const puzzle = card.puzzle()
  await host.reload()
  await card.expectValues(puzzle.cells)
  await card.win()
  await card.click('back')
  await expect(card.root.getByRole('listitem')).toHaveText([/1\s*Ann \(you\)\s*\d\d:\d\d/])
  await expect(card.button('daily')).toHaveCount(0)
})

test('a refused token, a bad prop and a missing server are each explained', async ({ host, server }) => {
  const token = tokenFor('Ann', -3600)
  const card = await host.sudoku({ is: PuzzleRace, server: server.url, token })
  await expect(card.alert).toHaveText('Your sign-in has expired.')
  await host.setProps({ token: tokenFor('Ann'), locale: 'zh-CN' })
  await expect(card.button('create')).toHaveText('创建房间')

  await host.setProps({ locale: 'en', game: 'chess' })
  await expect(card.alert).toContainText('game cannot be "chess"')
  await server.stop()
  await host.setProps({ game: 'sudoku' })
  await expect(card.status).toHaveText('The race server cannot be reached.')
  await server.start()
  await expect(card.button('create')).toBePresent()
  const codes = host.events('error').map(({ code }) => code)
  expect(codes).toEqual(['token-expired', 'invalid-option', 'connection-failed'])
})

test('a room left during an outage stays left', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, room: 'friday' }
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  const bob = await host.newTab().sudoku({ ...props, userName: 'Bob', userId: 'bob' })
  await expect(ann.root.getByRole('listitem')).toHaveCount(2)
  await server.stop(bob)
  await expect(bob.root).toHaveAttribute('data-connection', 'offline')
  await bob.click('leave')
  await server.start()
  await expect(ann.root.locator('li bdi')).toHaveText(['Ann (you)'])
  await expect(bob.button('create')).toBePresent()
})

test('a killer is raced with its cages, by a player who only joined', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, room: 'sums' }
  const ann = await host.sudoku({
    ...props,
    userName: 'Ann',
    variant: 'killer',
    size: 4,
    difficulty: 'medium',
  })
  await expect(ann.root).toContainText('Medium · 4×4 · Killer')
  const bob = await host.newTab().sudoku({ ...props, userName: 'Bob', userId: 'bob' })
  await startRace(ann, bob)

  // What a screen reader is told is enough to solve it.
  const cages = []
  bob.cells.all().forEach((element, cell) => {
    const [, number, sum] = /cage (\d+): .* sum (\d+)/.exec(element.getAttribute('aria-label')).map(Number)
    ;(cages[number - 1] ??= { sum, cells: [] }).cells.push(cell)
  })
  await bob.cell(0).focus()
  await expect(bob.root.locator('[data-sums]')).toContainText('Ways to make')
  const { solution } = solveSudoku({ ...bob.puzzle('killer'), cages })
  await bob.enter(...solution.map((digit, cell) => ({ cell, digit })))
  await bob.expectState('won')
})

test('a wrong setting is named, and makes no room', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, userName: 'Ann', room: 'friday' }
  const card = await host.sudoku({ ...props, size: 16 })
  await expect(card.alert).toContainText('size cannot be 16')
  await host.setProps({ size: '6' })
  await expect(card.root).toContainText('Easy · 6×6')
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option', details: { expected: '4, 6, 9' } }])
})

test('the player picks a new room’s rules, and gets a level that they have', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, userName: 'Ann' }
  const card = await host.sudoku({ ...props, variant: 'killer', size: 4, difficulty: 'medium' })
  await card.root.getByRole('button', { name: 'Jigsaw' }).click()
  await card.click('create')
  await expect(card.root).toContainText('Easy · 4×4 · Jigsaw')
})
