import { solveSliding } from '@puzzle-widgets/core'
import { expectNoViolations } from './support/axe.js'
import { Host } from './support/host.js'
import { makeStorage, RaceServer, tokenFor } from './support/race-server.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test as base } from './support/test.js'

const test = base.extend({
  server: async ({ baseURL }, use) => {
    const server = new RaceServer(baseURL, await makeStorage('SQLite'))
    await server.start()
    await use(server)
    await server.dispose()
  },
  otherHost: async ({ context }, use) => use(new Host(await context.newPage())),
})

test.describe.configure({ timeout: 180_000 })
test.use({ contextOptions: { reducedMotion: 'reduce' } })

const rivalBar = (card) => card.root.locator('[data-progress]:not([data-own])')
const placings = (card) => card.root.locator('[data-place] bdi')

async function startRace(...cards) {
  for (const card of cards) await expect(card.root.getByRole('listitem')).toHaveCount(cards.length)
  for (const card of cards) await card.click('ready')
  for (const card of cards) await card.expectState('playing')
}

test('a guest keeps the seat through a reload, and each stage of a race passes axe @sweep', async ({
  host,
  otherHost,
  server,
}) => {
  const props = { is: 'PuzzleRace', server: server.url, game: 'sudoku', size: 4 }
  const ann = await host.sudoku({ ...props, userName: 'Ann' })
  const bob = await otherHost.sudoku(props)
  await otherHost.setDark(true)
  await expectNoViolations(host.page)
  await ann.click('create')
  await bob.root.getByLabel('Your name').fill('Bob')
  await bob.press('Enter')
  await bob.root.getByLabel('Room code').fill(await ann.root.locator('[data-room]').innerText())
  await bob.click('join')
  await expect(bob.button('ready')).toBeVisible()
  await expectNoViolations(otherHost.page)

  await startRace(ann, bob)
  await expect(bob.cell(0), 'the board takes the focus from the ready button').toBeFocused()
  const [first, second] = await bob.answers()
  await bob.note(second)
  await bob.pick(first)
  await expect(rivalBar(ann)).toHaveAttribute('data-progress', /^[1-9]/)
  await expectNoViolations(otherHost.page)

  const values = await bob.values()
  await otherHost.page.reload()
  await bob.expectValues(values)
  for (const card of [bob, ann]) await card.win()
  await expect(placings(bob)).toHaveText(['Bob (you)', 'Ann'])
  await expectNoViolations(otherHost.page)
})

test('a sliding race outlives its server, and the win reaches the team’s leaderboard @sweep', async ({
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

test('a leaderboard with a row passes axe @sweep', async ({ host, page, server }) => {
  const card = await host.sudoku({ is: 'TeamLeaderboard', server: server.url, userName: 'Ann' })
  await card.click('daily')
  await card.expectState('playing')
  await card.win()
  await card.click('back')
  await expect(card.root.getByRole('listitem')).toHaveCount(1)
  await expectNoViolations(page)
})

test('the daily puzzle waits for its download, and then needs no other @sweep', async ({
  host,
  page,
  server,
}) => {
  const props = { is: 'TeamLeaderboard', server: server.url, userName: 'Ann', input: 'digit-first' }
  const card = await host.sudoku(props)
  const blockScripts = () => page.route('**/assets/*.js', (route) => route.abort())
  await blockScripts()
  await card.click('daily')
  await expect(card.alert).toHaveText('Part of the game failed to load.')

  await page.unrouteAll()
  await card.click('retry')
  await expect(card.timer).toBeVisible()
  await blockScripts()
  await card.expectState('playing')
  await expect(card.keypad).toHaveAttribute('data-keypad', 'docked')
  await card.click('settings')
  await expect(card.panel.getByRole('switch', { name: 'Centre notes' })).toBeVisible()
})

test('in the playground, a link brings another user into the room', async ({ page, context }) => {
  await page.goto('/#/race')
  await page.locator('[data-action=create]').click()
  await expect(page).toHaveURL(/room=\w{6}$/)
  const invited = await context.newPage()
  await invited.goto(page.url())
  await invited.locator('.el-select').click()
  await invited.getByRole('option', { name: 'Editor' }).click()
  await expect(invited.locator('[data-race] li bdi')).toHaveText(['Admin', 'Editor (you)'])
  await page.reload()
  await expect(page.locator('[data-race] li bdi'), 'each window keeps its user').toHaveText([
    'Admin (you)',
    'Editor',
  ])
  await invited.locator('[data-action=leave]').click()
  await expect(invited).toHaveURL(/race$/)
  await expect(invited.getByLabel('Room code')).toHaveValue(page.url().slice(-6))
  await expect(page.locator('[data-race] li bdi')).toHaveText(['Admin (you)'])

  const link = page.url()
  await page.locator('[data-action=leave]').click()
  await expect(page).toHaveURL(/race$/)
  await invited.goto(link)
  await expect(invited.locator('[data-race] [role=alert]')).toHaveText(/no such room/)
})

test('on a phone, a long list of players shows one’s own row and how many are below @sweep', async ({
  host,
  page,
  server,
}) => {
  await page.setViewportSize({ width: 340, height: 640 })
  const props = { is: 'PuzzleRace', server: server.url, room: 'friday' }
  const names = ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kim']
  await host.open(...names.map((userName) => ({ ...props, userName })))
  await expect(host.root(0).getByRole('listitem')).toHaveCount(names.length)
  const last = await host.root(0).locator('li bdi').last().innerText()
  const list = host.root(names.findIndex((name) => last.startsWith(name))).getByRole('list')
  await list.scrollIntoViewIfNeeded()
  await expect(list.locator('li[data-own]')).toBeInViewport({ ratio: 0.95 })
  await expect(list).toHaveAttribute('data-below', /^[1-9]/)
  // The hidden rows come before the own one, so their count stands above it.
  const count = await list.evaluate((element) => parseFloat(getComputedStyle(element, '::after').bottom))
  expect(count).toBeCloseTo((await list.locator('li[data-own]').boundingBox()).height, 0)
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight))
  await expect(list).not.toHaveAttribute('data-below')
})
