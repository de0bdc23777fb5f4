import { clearResults } from '../../testing/backups.js'
import { Card } from '../../testing/card.js'
import { freezeTime, runFor } from '../../testing/clock.js'
import { TWO_BLANKS, TWO_SLIDES } from '../../testing/puzzles.js'
import { expect, test } from '../../testing/test.js'
import { settle } from '../../testing/waiting.js'

const nameField = (card) => card.root.getByLabel('Your name')
const leaders = (card) => card.root.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem')

async function winIn(card, milliseconds) {
  await card.push(7)
  await runFor(milliseconds)
  await card.push(8)
  await card.expectState('won')
}

test('a win asks for a name, remembers it, and celebrates only a new best', async ({ host }) => {
  freezeTime()
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await winIn(card, 5000)
  await expect(card.panel).toContainText('New best time!')
  await nameField(card).fill('<b>张三</b>')

  await host.sliding({ puzzle: TWO_SLIDES, seed: 2 })
  await winIn(card, 9000)
  await expect(nameField(card)).toHaveValue('<b>张三</b>')
  await expect(card.panel).not.toContainText('New best time!')

  await host.reload()
  await card.click('menu', 'records')
  await expect(card.figure('Won')).toHaveText('2')
  await expect(card.figure('Average')).toHaveText('00:07.00')
  await expect(leaders(card)).toHaveText([/<b>张三<\/b>.*00:05\.0/])
  await expect(card.root.getByRole('img', { name: /The last 2 wins/ })).toBePresent()
})

test('hints rank behind, a shown solution is no win, and the host may give the name', async ({ host }) => {
  freezeTime()
  const card = await host.sliding({ puzzle: TWO_SLIDES, userName: 'Slow' })
  await winIn(card, 9000)
  await expect(card.panel).toContainText('New best time!')
  await expect(nameField(card)).toHaveCount(0)

  await host.sliding({ puzzle: TWO_SLIDES, seed: 2, userName: 'Helped' })
  await card.click('hint')
  await expect(card.status).toHaveText('Move 7 left.')
  await winIn(card, 1000)
  await card.click('menu', 'restart', 'menu', 'more', 'reveal')
  await card.expectState('revealed')

  await card.click('menu', 'records')
  await expect(card.figure('Started')).toHaveText('3')
  await expect(card.figure('Won')).toHaveText('2')
  await expect(leaders(card)).toHaveText([/Slow/, /Helped/])
  await expect(leaders(card).nth(1).getByRole('img', { name: 'with help' })).toBePresent()
})

test('a win after a restart is a second try, unless nothing had been played', async ({ host }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await card.push(7)
  await card.click('menu', 'restart', 'confirm')
  await card.win()
  await expect(card.panel).toContainText('This was a second try')
  expect(host.events('complete')).toMatchObject([{ assisted: true, hints: 0 }])

  await host.sliding({ puzzle: TWO_SLIDES, userId: 'bo' })
  await card.click('menu', 'restart')
  await card.win()
  expect(host.events('complete')).toMatchObject([{ assisted: false }])
})

test('a name typed after the results were cleared brings no win back', async ({ host }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await card.win()
  await nameField(card).fill('Ann')
  expect(await host.storedWins()).toMatchObject([{ value: { name: 'Ann' } }])
  await clearResults(host.store)
  await nameField(card).fill('Anna')
  expect(await host.storedWins()).toEqual([])
})

test('the question before clearing closes when the user changes', async ({ host }) => {
  await host.open({ is: 'PuzzleRecords', userId: 'ann' })
  const records = new Card(host.root())
  await records.click('clear')
  await expect(records.button('confirm')).toBePresent()
  await host.setProps({ userId: 'bo' })
  await expect(records.button('confirm')).toHaveCount(0)
})

test('records open on the size on the board, though it has not been played', async ({ host }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await card.win()
  await host.sliding({ size: 5 })
  await card.click('menu', 'records')
  await expect(card.figure('Started')).toHaveText('0')
  await expect(card.figure('Best time')).toHaveText('–')
  await expect(card.panel.locator('select')).toHaveValue('sliding/5/5//')
})

test('a puzzle whose solution was shown is assisted ever after, also in another widget', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  await card.click('menu', 'more', 'reveal', 'again')
  await card.expectState('ready')
  for (const props of [{}, { saveKey: 'elsewhere' }, { userId: 'bo' }]) {
    await host.sudoku({ puzzle: TWO_BLANKS, ...props })
    await card.win()
    expect(host.events('complete')).toMatchObject([{ assisted: !props.userId }])
  }
  const stored = await host.storedWins()
  expect(stored.map(({ value }) => value.assisted)).toEqual([true, true, false])
})

test('a game that is still in play ends no streak, and one that is given up does', async ({ host }) => {
  freezeTime()
  const play = async (props) => {
    await runFor(1000)
    return host.sliding({ size: 3, ...props })
  }
  const start = async (card) => {
    await card.focusBoard()
    await card.press('ArrowUp', 'ArrowDown')
    await card.expectState('playing')
  }
  for (const seed of [1, 2]) await (await play({ seed })).win()
  await start(await play({ daily: true }))
  const card = await play({ seed: 3 })
  await start(card)
  await card.click('menu', 'records')
  await expect(card.figure('Win streak')).toHaveText('2')
  await card.click('close', 'new', 'confirm', 'menu', 'records')
  await expect(card.figure('Win streak')).toHaveText('0')
  await expect(card.figure('Started')).toHaveText('4')
})

test('equalling the fewest moves earns no praise', async ({ host }) => {
  freezeTime()
  const winBoard = async (puzzle, tiles, milliseconds) => {
    const card = await host.sliding({ puzzle })
    await card.push(tiles[0])
    await runFor(milliseconds)
    await card.push(...tiles.slice(1))
    await expect(nameField(card)).toBePresent()
    await runFor(1)
    return card.panel.text
  }
  expect(await winBoard('1 2 3/0 5 6/4 7 8', [4, 7, 8], 1000)).toContain('New best time!')
  expect(await winBoard(TWO_SLIDES, [7, 8], 9000)).toContain('Fewest moves yet!')
  expect(await winBoard('1 2 3/4 0 5/7 8 6', [5, 6], 5000)).not.toMatch(/Fewest|best/)
})

test('a win whose result was cleared shows no streak and no praise', async ({ host }) => {
  const card = await host.sudoku({ size: 4, daily: true })
  await card.win()
  await expect(card.panel).toContainText('New best time!Daily streak: 1 day')
  await card.click('menu', 'records', 'clear', 'confirm')
  await expect(card.panel).toContainText('The results are cleared.')
  await host.reload()
  await expect(card.button('copy-result')).toBePresent()
  await settle()
  expect(card.panel.text).not.toMatch(/streak|best/)
})
