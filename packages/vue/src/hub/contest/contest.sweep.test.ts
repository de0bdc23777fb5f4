import { dailyPuzzle, sudokuGame } from '@puzzle-widgets/core'
import { localDate } from '@puzzle-widgets/core/internal'
import { TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { beforeEach, onTestFinished, vi } from 'vitest'
import { Card } from '../../testing/card.js'
import { test, tokenFor } from '../../testing/race-server.js'
import { SudokuCard } from '../../testing/sudoku-card.js'
import { eventually, expect } from '../../testing/test.js'

const memberToken = (name, team = 'red') => tokenFor(name, 30 * 86_400, { org: 'acme', team })
const setTime = (time: string) => vi.setSystemTime(new Date(time))

async function hubOf(host, server, name, props = {}) {
  const own = { server: server.url, token: memberToken(name), userId: name, games: ['sudoku', 'stars'] }
  await host.open({ is: 'PuzzleHub', ...own, ...props })
  const button = (game = 'sudoku') => host.root().locator(`[data-action=launch][data-game=${game}]`)
  const sudoku = new SudokuCard(host.page.locator('dialog[open] [data-puzzle]'))
  async function start(): Promise<void> {
    await expect(button()).not.toHaveAttribute('aria-disabled')
    await button().click()
    await sudoku.expectState('playing')
  }
  const dismiss = () => host.page.locator('[data-action=dismiss]').click()
  return {
    hub: new Card(host.root()),
    streak: host.root().locator('.pw-hub-streak'),
    button,
    sudoku,
    start,
    dismiss,
  }
}

// Only the date is set, for the server and the page alike.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-14T09:00:00') })
  onTestFinished(() => void vi.useRealTimers())
})

test('two teams play one puzzle on the server’s clock, and a win says where the player stands', async ({
  host,
  server,
}) => {
  const submit = vi.fn()
  const ann = await hubOf(host, server, 'Ann', { submit })
  const bob = await hubOf(host.newTab(), server, 'Bob', { token: memberToken('Bob', 'blue') })
  await expect(ann.button()).toHaveAttribute('data-daily', 'new')
  for (const player of [ann, bob]) await player.start()
  const { cells } = ann.sudoku.puzzle()
  const today = localDate(Date.now())
  await bob.sudoku.expectValues(cells)
  expect(cells).not.toEqual(dailyPuzzle(sudokuGame, today, sudokuGame.dailySettings(today)).cells)

  setTime('2030-01-14T09:01:00')
  await bob.sudoku.win()
  await bob.sudoku.expectState('won')
  setTime('2030-01-14T09:02:30')
  await ann.sudoku.win()
  await expect(ann.sudoku.root).toContainText('Place 2 of 2 · 1-day streak')
  await expect(ann.sudoku.root.getByRole('listitem')).toHaveText([
    /Bob\s*blue\s*01:00/,
    /Ann \(you\)\s*red\s*02:30/,
  ])
  await expect(ann.sudoku.button('next-game')).toHaveText('Next: Stars')

  const ending = {
    game: 'sudoku',
    daily: today,
    elapsed: 150_000,
    streak: 1,
    userId: 'Ann',
    contest: { place: 2 },
  }
  expect(host.events('complete')).toMatchObject([ending])
  expect(host.events('end')).toMatchObject([{ ...ending, outcome: 'won', puzzle: { cells } }])
  expect([host.events('start').length, host.events('move').length]).toEqual([1, host.events('end')[0].moves])
  await eventually(() => expect(submit.mock.calls).toMatchObject([[ending]]))
  expect((await host.storedWins()).filter(({ key }) => key.startsWith('user:Ann/'))).toMatchObject([
    { value: { daily: today, elapsed: 150_000, rows: 6 } },
  ])

  await ann.dismiss()
  await expect(ann.button()).toHaveAttribute('data-daily', 'won')
  await ann.hub.click('standings')
  const standings = host.page.locator('[data-standings]')
  await standings.getByRole('button', { name: 'Teams' }).click()
  await expect(standings.getByRole('listitem')).toHaveText([
    /blue\s*1 player\s*100 pts/,
    /red \(your team\)\s*1 player\s*75 pts/,
  ])
  expect(host.events('error')).toEqual([])
})

test('a player is told when an admin strikes their result', async ({ host, server }) => {
  await server.stop()
  await server.start({ origins: [location.origin] })
  const { sudoku, start } = await hubOf(host, server, 'Ann')
  await start()
  await sudoku.win()
  await expect(sudoku.root).toContainText('Place 1 of 1')
  await expect(sudoku.alert).toHaveCount(0)

  const headers = { authorization: `Bearer ${tokenFor('Boss', 60, { org: 'acme', admin: true })}` }
  const url = `${server.url}/puzzle-widgets/admin/results`
  const { results } = await (await fetch(url, { headers })).json()
  await fetch(`${url}/${results[0].id}`, { method: 'DELETE', headers })
  await expect(sudoku.alert).toHaveText('An admin has taken this result out of the standings.')
})

test('while the server is down the hub says so, offers no other puzzle, and loses nothing', async ({
  host,
  server,
}) => {
  const { hub, button, sudoku, start, dismiss } = await hubOf(host, server, 'Ann')
  await start()
  await server.stop(sudoku)
  await sudoku.enter(...sudoku.answers())
  await dismiss()
  await expect(hub.alert).toContainText('The server cannot be reached. Nothing is lost.')
  await expect(button('stars')).toHaveAttribute('aria-disabled', 'true')

  await host.reload()
  await expect(hub.alert).toContainText('The server cannot be reached.')
  await expect(button()).toHaveAttribute('aria-disabled', 'true')
  await server.start()
  await expect(button()).toHaveAttribute('data-daily', 'won')
  await expect(hub.alert).toHaveCount(0)
  await eventually(() => expect(host.events('end')).toMatchObject([{ outcome: 'won', streak: 1 }]))
})

test('one attempt serves the hub, another device and the leaderboard', async ({ host, server }) => {
  const ann = await hubOf(host, server, 'Ann')
  const other = await hubOf(host.newTab(), server, 'Ann', { store: false })
  await expect(other.button()).toHaveAttribute('data-daily', 'new')
  await ann.start()
  await expect(other.button()).toHaveAttribute('data-daily', 'playing')
  await ann.sudoku.click('give-up', 'confirm')
  await expect(ann.sudoku.root).toContainText('Did not finish')
  await expect(other.button()).toHaveAttribute('data-daily', 'lost')
  expect(host.events('end')).toMatchObject([{ outcome: 'lost', streak: 0 }])

  const card = await host.sudoku({ is: TeamLeaderboard, server: server.url, token: memberToken('Ann') })
  await expect(card.root).toContainText('You have had today’s attempt.')
  await expect(card.root.getByRole('button', { name: 'Teams' })).toBePresent()
})

test.for(['won', 'lost'])(
  'an attempt that a reload moves to the leaderboard is %s for its player’s hub too',
  async (outcome, { host, server }) => {
    const [submit, submitOfBob] = [vi.fn(), vi.fn()]
    await (await hubOf(host, server, 'Ann')).start()
    const as = (name) => ({ server: server.url, token: memberToken(name), userId: name })
    await host.open(
      { is: 'PuzzleHub', ...as('Bob'), submit: submitOfBob },
      { is: 'PuzzleHub', ...as('Ann'), submit },
      { is: TeamLeaderboard, ...as('Ann') },
    )
    const board = new SudokuCard(host.root(2))
    await board.expectState('playing')
    await (outcome === 'won' ? board.win() : board.click('give-up', 'confirm'))
    const ending = { game: 'sudoku', outcome, userId: 'Ann' }
    await eventually(() => expect(submit.mock.calls).toMatchObject([[ending]]))
    expect(host.events('end')).toMatchObject([ending])
    expect(submitOfBob).not.toHaveBeenCalled()
    expect(await host.storedWins()).toHaveLength(outcome === 'won' ? 1 : 0)
  },
)

test('the streak follows the token’s holder, to a new device and not to the next user', async ({
  host,
  server,
}) => {
  let token = memberToken('Ann')
  const props = { userId: undefined, token: () => token }
  for (const day of ['14', '15']) {
    setTime(`2030-01-${day}T09:00:00`)
    const { sudoku, start } = await hubOf(host, server, 'Ann', props)
    await start()
    await sudoku.win()
    await sudoku.expectState('won')
  }
  await expect((await hubOf(host.newTab(), server, 'Ann', { store: false })).streak).toHaveAttribute(
    'data-streak',
    '2',
  )

  token = memberToken('Bob')
  window.dispatchEvent(new Event('focus'))
  await expect(host.root().locator('[data-game=sudoku]')).toHaveAttribute('data-daily', 'new')
  await expect(host.root().locator('.pw-hub-streak')).toHaveAttribute('data-streak', '0')
  await expect(host.page.locator('dialog[open]')).toHaveCount(0)
})

test('closing the countdown, or practising first, keeps the attempt', async ({ host, server }) => {
  await server.stop()
  await server.start({ countdown: 60_000 })
  const { button, sudoku, dismiss } = await hubOf(host, server, 'Ann')
  await expect(button()).toHaveAttribute('data-daily', 'new')
  await button().click()
  await expect(sudoku.root).toContainText('One attempt each, with no pause.')
  await expect(sudoku.cells).toHaveCount(0)
  sudoku.button('practise').element.dispatchEvent(new KeyboardEvent('keyup', { key: 'Tab' }))
  await expect(sudoku.button('daily'), 'the countdown waits for the keyboard').toBePresent()
  await sudoku.click('practise')
  await expect(sudoku.cells).toHaveCount(36)
  await sudoku.expectState('ready')
  await sudoku.win()
  await eventually(() => expect(host.events('end')).toMatchObject([{ daily: undefined }]))
  await sudoku.click('daily')
  await expect(sudoku.root.locator('[data-countdown]')).toBePresent()
  await sudoku.expectFocusInside()
  await dismiss()
  await host.reload()
  await expect(button()).toHaveAttribute('data-daily', 'new')
})

test('a hub says what keeps it from the server’s puzzles', async ({ host, server }) => {
  const { hub, button } = await hubOf(host, server, 'Ann', { token: undefined })
  await expect(hub.alert).toHaveText('Sign in to play today’s puzzles.')
  await host.setProps({ token: tokenFor('Ann', -60) })
  await expect(hub.alert).toContainText('Your sign-in has expired.')
  await host.setProps({ token: memberToken('Ann'), games: [{ game: 'sudoku', size: 9 }] })
  await expect(hub.alert).toContainText('the server chooses the settings')
  await server.stop()
  await server.start({ games: [sudokuGame] })
  await host.setProps({ games: ['sudoku', 'stars'], userId: 'again' })
  await expect(button()).toHaveAttribute('data-daily', 'new')
  await expect(button('stars')).toHaveCount(0)
  expect(hub.actions()).not.toContain('archive')
})

test('a result that is left open overnight starts no attempt', async ({ host, server }) => {
  setTime('2030-01-14T23:59:58')
  await server.stop()
  await server.start({ countdown: 2000 })
  const { sudoku, start, button } = await hubOf(host, server, 'Ann')
  await start()
  await sudoku.win()
  setTime('2030-01-15T00:00:05')
  await expect(button()).toHaveAttribute('data-daily', 'new')
  // The finished attempt's room closes.
  setTime('2030-01-15T03:00:00')
  await expect(sudoku.root).toContainText('One attempt each')
  expect(sudoku.actions(), 'a button, and no countdown').toContain('daily')
})

test('a win under another user’s token is not filed under the page’s user', async ({ host, server }) => {
  let name = 'Ann'
  const submit = vi.fn()
  const { sudoku, start, button, streak } = await hubOf(host, server, 'Ann', {
    userId: 7,
    token: () => memberToken(name),
    submit,
  })
  await start()
  await sudoku.win()
  await eventually(() => expect(submit).toHaveBeenCalledTimes(1))
  name = 'Zed'
  window.dispatchEvent(new Event('focus'))
  await expect(button()).toHaveAttribute('data-daily', 'new')
  await expect(streak).toHaveAttribute('data-streak', '0')
  await start()
  await sudoku.win()
  await eventually(() => expect(host.events('end')).toMatchObject([{ userId: 7 }, { userId: undefined }]))
  expect([submit.mock.calls.length, (await host.storedWins()).length]).toEqual([1, 1])
})

test('giving up without a line has one ending, also after a change of team', async ({ host, server }) => {
  const { sudoku, start, button } = await hubOf(host, server, 'Ann')
  await start()
  await host.setProps({ token: memberToken('Ann', 'blue') })
  await start()
  await server.stop(sudoku)
  await server.start()
  await sudoku.enter(sudoku.answers()[0])
  await eventually(() => expect(localStorage.length).toBe(0))
  await server.stop(sudoku)
  await sudoku.click('give-up', 'confirm')
  await server.start()
  await expect(button()).toHaveAttribute('data-daily', 'lost')
  expect(host.events('end')).toMatchObject([{ outcome: 'lost' }])
  expect(host.events('error').map(({ code }) => code)).not.toContain('room-not-found')
})
