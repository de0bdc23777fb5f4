import { PuzzleRace, TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { test } from '../testing/race-server.js'
import { eventually, expect } from '../testing/test.js'

test('a race has the widget’s settings, and the server takes and replays the new moves', async ({
  host,
  server,
}) => {
  const widget = await host.sudoku()
  for (const name of ['Centre notes', 'Cell colours']) await widget.toggleSetting(name)
  const props = { is: PuzzleRace, server: server.url, game: 'sudoku', size: 4 }
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  await ann.click('create')
  const room = await eventually(() => ann.root.locator('[data-room]').text)
  const bob = await host.newTab().sudoku({ ...props, room, userId: 'bob', userName: 'Bob' })
  await expect(ann.root.getByRole('listitem')).toHaveCount(2)
  for (const card of [ann, bob]) await card.click('ready')
  await ann.expectState('playing')

  const [first, ...rest] = ann.answers()
  const empty = rest.map(({ cell }) => cell)
  await expect(ann.button('color')).toBePresent()
  await ann.pressAt(0, 'Control+a', '1', 'Delete', 'm', '2', 'o', '6', 'o', 'Escape')
  await ann.click('settings')
  await ann.panel.getByRole('switch', { name: 'Pick the digit first' }).click()
  await ann.click('close')
  await ann.key(first.digit).click()
  await ann.cell(first.cell).click()
  await expect(bob.root.locator('[data-progress]:not([data-own], [data-progress="0"])')).toBePresent()
  const noted = ann.cellsMatching('[data-center-notes="2"]')
  expect(empty).toEqual(expect.arrayContaining(noted))
  expect(noted).not.toEqual([])

  await host.reload()
  await expect(ann.root.locator('[data-color="6"]')).toHaveCount(16)
  await ann.expectCells('[data-center-notes="2"]', noted)
  await expect(ann.keypad).toHaveAttribute('data-keypad', 'docked')
  await ann.enter(...rest.slice(2))
  await ann.click('finish')
  await expect(ann.root).toContainText('You won!')
  expect(host.events('error')).toEqual([])
})

test('a racer can fill in the notes, and hide the clock as in the widget', async ({ host, server }) => {
  await (await host.sudoku()).toggleSetting('Hide the clock')
  const card = await host.sudoku({ is: TeamLeaderboard, server: server.url, userName: 'Ann' })
  await card.click('daily', 'fill-notes')
  await card.expectCells('[data-notes]', card.cellsMatching('[data-value="0"]'))
  await expect(card.root.locator('[data-clockless]')).toBePresent()
})
