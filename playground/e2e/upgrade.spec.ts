// What release 0.1.0 stored opens whole. The fixture is its IndexedDB after four games, and the boards,
// clocks and figures below are what it showed of them. Never edit the fixture.
import { fillDatabase, readEntries, storedWins } from './support/database.js'
import { expect, test } from './support/test.js'

const digitsOf = (text) => [...text.replaceAll(' ', '')].map(Number)

test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('games, results and settings in the browser', async ({ host, page }) => {
  await host.mount()
  await fillDatabase(page, readEntries('indexeddb-v1.jsonl'))
  // A stopped clock shows the stored time, however slow the machine is.
  const open = async (kind, props, clock) => {
    const card = await host[kind]({ ...props, paused: true })
    await expect(card.timer).toHaveText(clock)
    await host.setProps({ paused: false })
    await expect(card.alert).toHaveCount(0)
    return card
  }

  const large = await open('sudoku', {}, '00:04')
  await large.expectValues(
    digitsOf('537806010 046090003 918435007 300080901 005003742 104060350 869000200 000050800 003200090'),
  )
  await expect(large.cell(4)).toHaveAttribute('data-notes', '2 3')
  await expect(large.cell(8)).toHaveAttribute('data-notes', '9')
  await expect(large.keypad).toHaveAttribute('data-keypad', 'docked')
  await large.click('redo')
  await expect(large.cell(9)).toHaveAttribute('data-value', '2')

  const props = { variant: 'diagonal', size: 6, userId: 'ann@example.com', maxMistakes: 3 }
  const annes = await open('sudoku', props, '00:01')
  await annes.expectValues(digitsOf('124640 036020 602314 000002 205103 403250'))
  await expect(annes.mistakes).toContainText('1/3')

  const solved = await open('sudoku', { size: 4, saveKey: 'small' }, '00:02')
  await solved.expectState('won')
  await solved.expectValues(digitsOf('2134 4312 3421 1243'))

  const sliding = await open('sliding', { size: 3 }, '00:02')
  await sliding.expectBoard('6 0 1/2 3 8/5 7 4')
  await sliding.expectMoves(3)
  await sliding.click('menu', 'records')
  const leaders = sliding.panel.getByRole('list', { name: 'Leaderboard' })
  await expect(leaders.getByRole('listitem')).toHaveText([/测试.*00:01\.8/])
  await sliding.click('close')

  await sliding.win()
  await expect.poll(() => storedWins(page)).toHaveLength(3)
  expect((await storedWins(page)).map(({ name }) => name)).toEqual(['测试', '测试', '测试'])
})
