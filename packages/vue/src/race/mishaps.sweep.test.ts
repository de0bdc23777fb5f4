import { PuzzleRace, TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { onTestFinished, vi } from 'vitest'
import { KeptAliveRace, startRace, test, tokenFor } from '../testing/race-server.js'
import { eventually, expect } from '../testing/test.js'

const SUDOKU = { is: PuzzleRace, game: 'sudoku', size: 4, room: 'friday' }

async function seatTwo(host, server, props = {}) {
  const common = { ...SUDOKU, server: server.url }
  const ann = await host.sudoku({ ...common, token: tokenFor('Ann'), ...props })
  const bob = await host.newTab().sudoku({ ...common, token: tokenFor('Bob') })
  return [ann, bob]
}

async function startDaily(host, server, name = 'Ann') {
  const card = await host.sudoku({ is: TeamLeaderboard, server: server.url, token: tokenFor(name, 86_400) })
  await card.click('daily')
  await card.expectState('playing')
  return card
}

/** The server's time and the page's, which then stand still. */
function setTime(time: string): void {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) })
  onTestFinished(() => void vi.useRealTimers())
}

test('a race outlasts an error page that the token function takes for a token', async ({ host, server }) => {
  const token = vi.fn(() => tokenFor('Ann'))
  const [ann, bob] = await seatTwo(host, server, { token })
  await startRace(ann, bob)
  token.mockReturnValueOnce('<h1>502 Bad Gateway</h1>')
  server.drop()
  await eventually(() => expect(host.events('error')).toMatchObject([{ code: 'unauthorized' }]))
  await ann.win()
  await expect(ann.root).toContainText('You won!')
})

test('a reload finds the running race, and not an idle room of the other game', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, token: tokenFor('Ann') }
  const tab = host.newTab()
  await expect((await tab.sudoku({ ...props, room: 'idle' })).button('ready')).toBePresent()
  const sliding = { ...props, game: 'sliding', room: 'friday' }
  await startRace(await host.sliding(sliding), await tab.sliding({ ...sliding, token: tokenFor('Bob') }))
  const ann = await host.sliding(props)
  await ann.expectState('playing')
  await expect(ann.root).toHaveAttribute('data-puzzle', 'sliding')
})

test('an invitation to a room that is gone says so', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, userName: 'Ann' }
  const card = await host.sudoku(props)
  await card.click('create')
  const room = await eventually(() => card.root.locator('[data-room]').text)
  await card.click('leave')
  await expect(card.button('create')).toBePresent()
  for (const invitation of [{ room }, { room: 'mistyped', joinOnly: true }]) {
    await host.open({ ...props, ...invitation })
    await expect(card.alert).toHaveText('There is no such room. Check the code.')
    await expect(card.button('create')).toBePresent()
  }
})

test('a player can return to the room that closed behind them', async ({ host, server }) => {
  const card = await host.sudoku({ is: PuzzleRace, server: server.url, userName: 'Ann' })
  await card.click('create')
  const room = await eventually(() => card.root.locator('[data-room]').text)
  await card.click('leave')
  await expect(card.button('create')).toBePresent()
  await card.click('join')
  await expect(card.root.locator('[data-room]')).toHaveText(room)
})

test('a player whose page is put away is no longer ready, but can be in another', async ({
  host,
  server,
}) => {
  const [ann, bob] = await seatTwo(host, server, { is: KeptAliveRace })
  const figures = bob.root.locator('li .pw-figure')
  await expect(ann.root.getByRole('listitem')).toHaveCount(2)
  await ann.click('ready')
  await expect(figures.filter('Ready', ({ textContent }) => textContent === 'Ready')).toHaveCount(1)
  await host.setProps({ away: true })
  await expect(figures).toHaveText(['Offline', 'Not ready'])
  await startRace(await host.newTab().sudoku({ ...SUDOKU, server: server.url, token: tokenFor('Ann') }), bob)
})

test('a card that its page hides stops being ready', async ({ host, server }) => {
  const [ann, bob] = await seatTwo(host, server)
  const figures = bob.root.locator('li .pw-figure')
  await expect(ann.root.getByRole('listitem')).toHaveCount(2)
  await ann.click('ready')
  await expect(figures.filter('Ready', ({ textContent }) => textContent === 'Ready')).toHaveCount(1)
  ann.root.element.checkVisibility = () => false
  await expect(figures).toHaveText(['Offline', 'Not ready'])
})

test('moves made offline fill the bar, outlast a reload, and win', async ({ host, server }) => {
  const [ann, bob] = await seatTwo(host, server)
  await startRace(ann, bob)
  await server.stop(ann)
  const [first, ...rest] = ann.answers()
  await ann.enter(first)
  await expect(ann.status).toHaveText('Offline. Your moves are sent when the connection is back.')
  for (const answer of rest) await ann.enter(answer)
  await expect(ann.root.locator('[data-progress][data-own]')).toHaveAttribute('data-progress', '99')
  await expect(ann.status).toHaveText(
    'Offline. It is solved, but your time runs until the connection is back.',
  )

  await host.reload()
  await server.start()
  await expect(ann.root).toContainText('You won!')
  expect(localStorage.length).toBe(0)
})

test('with no store, the card does not promise to keep moves made offline', async ({ host, server }) => {
  const [ann, bob] = await seatTwo(host, server, { store: false })
  await startRace(ann, bob)
  await server.stop(ann)
  await ann.enter(ann.answers()[0])
  await expect(ann.status).toHaveText('Offline. Keep this page open, or your latest moves are lost.')
  expect(localStorage.length).toBe(0)
})

test.for(['stays open', 'is reloaded'])(
  'a daily given up offline is used up, if the page %s',
  async (page, { host, server }) => {
    const card = await startDaily(host, server)
    await server.stop(card)
    await card.click('give-up', 'confirm')
    await expect(card.status).toHaveText('The race server cannot be reached.')
    if (page === 'is reloaded') await host.reload()
    await server.start()
    await expect(card.root).toContainText('You have had today’s attempt.')
    await expect(card.board).toHaveCount(0)
  },
)

test('a daily goes on past midnight, and its time is in yesterday’s table', async ({ host, server }) => {
  setTime('2030-01-15T23:58:00')
  const card = await startDaily(host, server)
  const { cells } = card.puzzle()
  setTime('2030-01-16T00:03:00')
  await host.reload()
  await card.expectValues(cells)
  await card.win()
  await card.click('back')
  await expect(card.root.getByRole('button', { name: 'Yesterday' })).toHaveAttribute('aria-pressed', 'true')
  await expect(card.root.getByRole('listitem')).toHaveText([/1\s*Ann \(you\)\s*05:00/])
  await expect(card.button('daily')).toHaveText('Play today’s puzzle')
})

test('a daily’s finisher is told their rank in the team', async ({ host, server }) => {
  setTime('2030-01-15T12:00:00')
  const [ann, bob] = [await startDaily(host, server), await startDaily(host.newTab(), server, 'Bob')]
  await bob.win()
  await bob.expectState('won')
  setTime('2030-01-15T12:01:00')
  await ann.win()
  await expect(ann.status).toHaveText('Ann finished in place 2.')
})

test('a full server says so', async ({ host, server }) => {
  await server.stop()
  await server.start({ capacity: 1 })
  await startDaily(host.newTab(), server, 'Bob')
  const card = await host.sudoku({ is: PuzzleRace, server: server.url, userName: 'Ann' })
  await card.click('create')
  await expect(card.alert).toHaveText('The race server is full. Try again in a minute.')
})
