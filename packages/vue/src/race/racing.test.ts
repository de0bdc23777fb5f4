import { PuzzleRace } from '@puzzle-widgets/vue/race'
import { startRace, test } from '../testing/race-server.js'
import { eventually, expect } from '../testing/test.js'

test('two pages race a Sudoku to the finish, one reloading halfway', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, game: 'sudoku', size: 4 }
  const otherHost = host.newTab()
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  // Both pages are in one script here, and its cards are one guest unless their users differ.
  const bob = await otherHost.sudoku({ ...props, userId: 'bob' })
  await ann.click('create')
  const code = await eventually(() => ann.root.locator('[data-room]').text)

  await bob.root.getByLabel('Your name').fill('<b>Bob</b>')
  await bob.press('Enter')
  await bob.root.getByLabel('Room code').fill('NOSUCH')
  await bob.click('join')
  await expect(bob.alert).toHaveText('There is no such room. Check the code.')
  await bob.root.getByLabel('Room code').fill(code.toLowerCase())
  await bob.press('Enter')
  await startRace(ann, bob)
  const puzzle = ann.puzzle()
  expect(bob.puzzle()).toEqual(puzzle)
  await expect(bob.button('hint')).toHaveCount(0)

  const [first, second, third, ...rest] = bob.answers()
  await bob.note(third)
  await bob.pick(first)
  await bob.enter(second)
  const halfway = bob.values()
  const rivalBar = ann.root.locator('[data-progress]:not([data-own])')
  await expect(rivalBar).toHaveAttribute('data-progress', `${Math.floor(200 / (rest.length + 3))}`)
  await ann.expectValues(puzzle.cells)

  await otherHost.reload()
  await bob.expectValues(halfway)
  await expect(bob.cell(third.cell)).toHaveAttribute('data-notes', `${third.digit}`)
  await bob.win()
  await expect(bob.root).toContainText('You won!')
  await bob.expectFocusInside()
  await expect(ann.status).toHaveText('<b>Bob</b> finished in place 1.')
  await ann.win()
  await expect(ann.root.locator('[data-place] bdi')).toHaveText(['<b>Bob</b>', 'Ann (you)'])
  await eventually(() =>
    expect(host.events('complete')).toMatchObject([{ game: 'sudoku', room: code, place: 2 }]),
  )

  await startRace(ann, bob)
  await bob.expectValues(ann.puzzle().cells)
  await ann.click('give-up', 'confirm')
  await ann.expectState('lost')
})
