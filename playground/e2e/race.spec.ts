import { solveSliding } from '@puzzle-widgets/core'
import { SignJWT } from 'jose'
import { expectNoViolations } from './support/axe.js'
import { Host } from './support/host.js'
import { RaceServer, SECRET } from './support/race-server.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test as base } from './support/test.js'

const test = base.extend({
  server: async ({ baseURL }, use) => {
    const server = new RaceServer(baseURL)
    await server.start()
    await use(server)
    await server.dispose()
  },
  otherHost: async ({ context }, use) => use(new Host(await context.newPage())),
})

test.describe.configure({ timeout: 180_000 })
test.use({ contextOptions: { reducedMotion: 'reduce' } })

const tokenFor = (name, team, expires = '1h') =>
  new SignJWT({ name, team })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(name)
    .setExpirationTime(expires)
    .sign(new TextEncoder().encode(SECRET))

const rivalBar = (card) => card.root.locator('[data-progress]:not([data-own])')
const placings = (card) => card.root.locator('[data-place] bdi')

async function startRace(...cards) {
  for (const card of cards) await expect(card.root.getByRole('listitem')).toHaveCount(cards.length)
  for (const card of cards) await card.click('ready')
  for (const card of cards) await card.expectState('playing')
}

test('two pages race a Sudoku to the finish, one reloading halfway', async ({ host, otherHost, server }) => {
  const props = { is: 'PuzzleRace', server: server.url, game: 'sudoku', size: 4 }
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  const bob = await otherHost.sudoku(props)
  await otherHost.setDark(true)
  await expectNoViolations(host.page)
  await ann.click('create')
  const code = await ann.root.locator('[data-room]').innerText()

  await bob.root.getByLabel('Your name').fill('<b>Bob</b>')
  await bob.press('Enter')
  await bob.root.getByLabel('Room code').fill('NOSUCH')
  await bob.click('join')
  await expect(bob.alert).toHaveText('There is no such room. Check the code.')
  await bob.root.getByLabel('Room code').fill(code.toLowerCase())
  await bob.press('Enter')
  await expect(bob.button('ready')).toBeVisible()
  await expectNoViolations(otherHost.page)
  await startRace(ann, bob)
  const puzzle = await ann.puzzle()
  expect(await bob.puzzle()).toEqual(puzzle)
  await expect(bob.button('hint')).toHaveCount(0)
  await expect(bob.cell(0), 'the board takes the focus from the ready button').toBeFocused()

  const [first, second, third, ...rest] = await bob.answers()
  await bob.note(third)
  await bob.pick(first)
  await bob.enter(second)
  const halfway = await bob.values()
  await expect(rivalBar(ann)).toHaveAttribute('data-progress', `${Math.floor(200 / (rest.length + 3))}`)
  await ann.expectValues(puzzle.cells)
  await expectNoViolations(otherHost.page)

  await otherHost.page.reload()
  await bob.expectValues(halfway)
  await expect(bob.cell(third.cell)).toHaveAttribute('data-notes', `${third.digit}`)
  await bob.win()
  await expect(bob.root).toContainText('You won!')
  await expect(ann.status).toHaveText('<b>Bob</b> finished in place 1.')
  await ann.win()
  await expect(placings(ann)).toHaveText(['<b>Bob</b>', 'Ann (you)'])
  await expect.poll(() => host.events('complete')).toMatchObject([{ game: 'sudoku', room: code, place: 2 }])
  await expectNoViolations(otherHost.page)

  await startRace(ann, bob)
  await bob.expectValues((await ann.puzzle()).cells)
  await ann.click('give-up', 'confirm')
  await ann.expectState('lost')
})

test('a sliding race outlives its server, and the win reaches the team’s leaderboard', async ({
  host,
  otherHost,
  server,
}) => {
  const props = { server: server.url, game: 'sliding' }
  const race = { is: 'PuzzleRace', ...props, room: 'friday', size: 3 }
  const ann = await host.sliding({ ...race, token: await tokenFor('Ann', 'red') })
  const token = await tokenFor('Bob', 'red')
  await otherHost.open(
    { ...race, token },
    { is: 'TeamLeaderboard', ...props, token },
    { is: 'TeamLeaderboard', ...props, token: await tokenFor('Eve', 'blue') },
  )
  const [bob, red, blue] = [0, 1, 2].map((index) => new SlidingCard(otherHost.root(index)))
  await startRace(ann, bob)
  const { moves } = solveSliding(await ann.puzzle())

  await ann.slide(moves[0])
  await server.kill()
  await expect(ann.status).toHaveText(/^Offline/)
  await ann.slide(...moves.slice(1))
  await ann.expectState('playing')
  await expect(ann.status).toHaveText(/^Offline/)
  await server.start()
  await ann.expectState('won')
  await expect(placings(bob)).toHaveText(['Ann'])

  for (const board of [red, blue]) await board.root.getByRole('button', { name: 'This week' }).click()
  await expect(red.root.getByRole('listitem')).toHaveText([/1\s*Ann\s*1 win/])
  await expect(blue.root).toContainText('Nobody has won a race yet.')
})

test('the team’s daily puzzle is ranked once, on the server’s clock', async ({ host, page, server }) => {
  const card = await host.sudoku({ is: 'TeamLeaderboard', server: server.url, userName: 'Ann' })
  await card.click('daily')
  await card.expectState('playing')
  const puzzle = await card.puzzle()
  await page.reload()
  await card.expectValues(puzzle.cells)
  await card.win()
  await card.click('back')
  await expect(card.root.getByRole('listitem')).toHaveText([/1\s*Ann \(you\)\s*\d\d:\d\d/])
  await expect(card.button('daily')).toHaveCount(0)
  await expectNoViolations(page)
})

test('a refused token, a bad prop and a missing server are each explained', async ({ host, server }) => {
  const token = await tokenFor('Ann', 'red', '-1h')
  const card = await host.sudoku({ is: 'PuzzleRace', server: server.url, token })
  await expect(card.alert).toHaveText('Your sign-in has expired.')
  await host.setProps({ token: await tokenFor('Ann', 'red'), locale: 'zh-CN' })
  await expect(card.button('create')).toHaveText('创建房间')

  await host.setProps({ locale: 'en', game: 'chess' })
  await expect(card.alert).toContainText('game cannot be "chess"')
  await server.kill()
  await host.setProps({ game: 'sudoku' })
  await expect(card.status).toHaveText('The race server cannot be reached.')
  await server.start()
  await expect(card.button('create')).toBeVisible()
  const codes = (await host.events('error')).map(({ code }) => code)
  expect(codes).toEqual(['token-expired', 'invalid-option', 'connection-failed'])
})

test('a room left during an outage stays left', async ({ host, otherHost, server }) => {
  const props = { is: 'PuzzleRace', server: server.url, room: 'friday' }
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  const bob = await otherHost.sudoku({ ...props, userName: 'Bob' })
  await expect(ann.root.getByRole('listitem')).toHaveCount(2)
  await server.kill()
  await expect(bob.root).toHaveAttribute('data-connection', 'offline')
  await bob.click('leave')
  await server.start()
  await expect(ann.root.locator('li bdi')).toHaveText(['Ann (you)'])
  await expect(bob.button('create')).toBeVisible()
})

test('in the playground, a link brings another user into the room', async ({ page, context }) => {
  await page.goto('/#/race')
  await page.locator('[data-action=create]').click()
  await expect(page).toHaveURL(/room=\w{6}$/)
  await page.evaluate(() => localStorage.setItem('playground-settings', '{"user":"editor"}'))
  const invited = await context.newPage()
  await invited.goto(page.url())
  await expect(invited.locator('[data-race] li bdi')).toHaveText(['Admin', 'Editor (you)'])
  await invited.locator('[data-action=leave]').click()
  await expect(invited).toHaveURL(/race$/)
  await expect(invited.getByLabel('Room code')).toHaveValue(page.url().slice(-6))
  await expect(page.locator('[data-race] li bdi')).toHaveText(['Admin (you)'])
})
