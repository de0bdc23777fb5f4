// What a race card does when its user, its page or its room changes under it.
import { PuzzleRace } from '@puzzle-widgets/vue/race'
import { vi } from 'vitest'
import { ref } from 'vue'
import { KeptAliveRace, startRace, test, tokenFor } from '../testing/race-server.js'
import { eventually, expect } from '../testing/test.js'

const seat = (host, server, name, props = {}) =>
  host.sudoku({
    is: PuzzleRace,
    game: 'sudoku',
    size: 4,
    room: 'friday',
    server: server.url,
    token: tokenFor(name),
    ...props,
  })

const namesOn = (card) => card.root.locator('li bdi')
const codeOn = (card) => eventually(() => card.root.locator('[data-room]').text)

test('a token function that reads reactive state changes the player at once', async ({ host, server }) => {
  const [user, requests] = [ref('Ann'), ref(0)]
  const token = vi.fn(async () => {
    const name = user.value
    requests.value++
    await Promise.resolve()
    requests.value--
    return tokenFor(name)
  })
  const card = await seat(host, server, 'Ann', { token })
  const cy = await seat(host.newTab(), server, 'Cy')
  await expect(namesOn(cy)).toHaveText(['Ann', 'Cy (you)'])
  expect(token).toHaveBeenCalledTimes(1)
  user.value = 'Bob'
  await expect(namesOn(card), 'with no offline twin').toHaveText(['Cy', 'Bob (you)'])
})

test('any other token function is asked again before the player acts', async ({ host, server }) => {
  let user = 'Ann'
  const card = await seat(host, server, 'Ann', { token: () => tokenFor(user), room: undefined })
  await expect(card.button('create')).toBePresent()
  user = 'Bob'
  await card.click('create')
  await expect(namesOn(card)).toHaveText(['Bob (you)'])
})

test.for(['their own room', 'an invitation'])(
  'a user who signs in on another page is not seated in the last one’s room: %s',
  async (kind, { host, server }) => {
    const cy = await seat(host.newTab(), server, 'Cy', { room: undefined })
    await cy.click('create')
    const code = await codeOn(cy)
    const isInvited = kind === 'an invitation'
    const model = { 'onUpdate:room': (room) => host.setProps({ room }) }
    const ann = await seat(host, server, 'Ann', {
      is: KeptAliveRace,
      joinOnly: true,
      room: isInvited ? code : undefined,
      ...model,
    })
    if (!isInvited) {
      await ann.root.getByLabel('Room code').fill(code)
      await ann.click('join')
    }
    await expect(namesOn(cy)).toHaveText(['Cy (you)', 'Ann'])
    await host.setProps({ away: true })
    await host.setProps({ token: tokenFor('Bob') })
    await host.setProps({ away: false })
    await expect(ann.button('create')).toBePresent()
    await expect(namesOn(cy)).toHaveText(['Cy (you)'])
  },
)

test('two of three can start while the third is on another page', async ({ host, server }) => {
  const ann = await seat(host, server, 'Ann', { is: KeptAliveRace })
  const bob = await seat(host.newTab(), server, 'Bob')
  await expect(namesOn(ann)).toHaveCount(2)
  await host.setProps({ away: true })
  await expect(bob.status).toHaveText('The others are offline. Wait for them, or invite a colleague.')
  const cy = await seat(host.newTab(), server, 'Cy')
  for (const card of [bob, cy]) await card.click('ready')
  await bob.expectState('playing')
  await host.setProps({ away: false })
  await expect(ann.root).toContainText('A race is under way')
})

test('a dead invitation costs no race, and a live one asks first', async ({ host, server }) => {
  const bob = await seat(host.newTab(), server, 'Bob')
  const onRoom = vi.fn((room) => host.setProps({ room }))
  await expect(bob.button('ready')).toBePresent()
  const ann = await seat(host, server, 'Ann', { joinOnly: true, 'onUpdate:room': onRoom })
  await startRace(ann, bob)
  await host.setProps({ room: 'gone' })
  await expect(ann.alert).toHaveText('There is no such room. Check the code.')
  await eventually(() => expect(onRoom).toHaveBeenLastCalledWith('FRIDAY'))
  await ann.expectState('playing')

  await expect((await seat(host.newTab(), server, 'Cy', { room: 'tea' })).button('ready')).toBePresent()
  await host.setProps({ room: 'tea' })
  await expect(ann.root).toContainText('You would leave it for room tea')
  await ann.click('cancel')
  await eventually(() => expect(onRoom).toHaveBeenCalledTimes(2))
  await ann.expectState('playing')
  await host.setProps({ room: 'tea' })
  await ann.click('confirm')
  await expect(namesOn(ann)).toHaveText(['Cy', 'Ann (you)'])
})

test('a second window follows the first, and either can go on', async ({ host, server }) => {
  const [ann, bob] = [await seat(host, server, 'Ann'), await seat(host.newTab(), server, 'Bob')]
  await startRace(ann, bob)
  const window = await seat(host.newTab(), server, 'Ann')
  await window.expectState('playing')
  const [first, second] = ann.answers()
  await ann.enter(first)
  await window.expectValues(ann.values())
  await window.enter(second)
  await ann.expectValues(window.values())
  await ann.win()
  await expect(window.root).toContainText('You won!')
})

test('a reload brings back a log of several pages', async ({ host, server }) => {
  const [ann, bob] = [await seat(host, server, 'Ann'), await seat(host.newTab(), server, 'Bob')]
  await startRace(ann, bob)
  const [first, second] = ann.answers()
  await ann.enter(first)
  for (let round = 0; round < 160; round++) await ann.click('undo', 'redo')
  await ann.enter(second)
  await eventually(() => expect(localStorage.length).toBe(0))
  const values = ann.values()
  await host.reload()
  await ann.expectValues(values)
})

test.for([
  ['stays open', 'The race ended before your finish reached the server.'],
  ['is reloaded', 'Your race ended while you were away.'],
])(
  'a player who solved offline is told that the others went on, if the page %s',
  async ([page, words], { host, server }) => {
    let isCutOff = false
    const token = () => (isCutOff ? Promise.reject(new Error('offline')) : tokenFor('Ann'))
    const ann = await seat(host, server, 'Ann', { token })
    const others = [await seat(host.newTab(), server, 'Bob'), await seat(host.newTab(), server, 'Cy')]
    await startRace(ann, ...others)
    isCutOff = true
    server.drop()
    await expect(ann.root).toHaveAttribute('data-connection', 'offline')
    await ann.enter(...ann.answers())
    // A rematch waits half a minute for her. The others' lines take the jump for a silence, and reconnect.
    await expect(others[0].root.getByRole('img', { name: 'Offline' })).toHaveCount(1)
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 })
    for (const card of others) await card.win()
    for (const card of others) await card.click('ready')
    await others[0].expectState('playing')
    vi.useRealTimers()

    isCutOff = false
    if (page === 'is reloaded') await host.reload()
    else window.dispatchEvent(new Event('online'))
    await expect(ann.status).toHaveText(words)
    expect(localStorage.length).toBe(0)
  },
)
