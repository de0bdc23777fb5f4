import { beforeEach } from 'vitest'
import { Backend } from '../testing/backend.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { expect, test } from '../testing/test.js'

beforeEach(() => freezeTime())

/** Ann wins after her session has expired. */
async function winUnsaved(host) {
  const backend = new Backend()
  const { store, session } = backend.connect({ setMany: true })
  const page = host.newTab(store)
  session.user = 'ann'
  const card = await page.sliding({ puzzle: TWO_SLIDES, userId: 'ann' })
  await card.push(7)
  session.user = null
  await card.push(8)
  await runFor(5000)
  await expect(card.alert).toHaveText('Storage failed, so nothing is being saved.')
  return { backend, session, page, card }
}

test('unsent writes wait while another user is signed in, and leave when their owner is back', async ({
  host,
}) => {
  const { backend, session, page, card } = await winUnsaved(host)
  session.user = 'bo'
  await page.setProps({ userId: 'bo' })
  await card.push(7)
  window.dispatchEvent(new Event('online'))
  await runFor(120_000)
  await expect(card.alert).toHaveCount(0)
  expect(await page.storedWins()).toEqual([])

  session.user = 'ann'
  await page.setProps({ userId: 'ann' })
  await card.expectState('won')
  await expect(card.alert).toHaveCount(0)
  expect(await backend.data.list('user:ann/results/')).toMatchObject([{ value: { outcome: 'won' } }])
  expect([backend.leaks, page.events('end')]).toMatchObject([[], [{ userId: 'ann' }]])
})

test('with no card on the page, they leave only once the store shows their owner’s entries', async ({
  host,
}) => {
  const { backend, session, page } = await winUnsaved(host)
  await page.open()
  session.user = 'bo'
  await runFor(120_000)
  expect(backend.leaks).toEqual([])

  session.user = 'ann'
  await runFor(40_000)
  expect(await backend.data.list('user:ann/results/')).toMatchObject([{ value: { outcome: 'won' } }])
})

test('the clock of the game that is put away is not sent under the next user, and brings no warning', async ({
  host,
}) => {
  const backend = new Backend()
  const { store, session } = backend.connect()
  const page = host.newTab(store)
  const signIn = (userId) => page.setProps({ userId: (session.user = userId) })
  const card = await page.sliding({ puzzle: TWO_SLIDES, userId: (session.user = 'ann') })
  await card.push(7)
  await runFor(8000)
  await signIn('bo')
  await runFor(60_000)
  await signIn('ann')
  await expect(card.timer).toHaveText('00:08')
  expect([backend.leaks, page.events('error')]).toEqual([[], []])
})

test('cards of two users that stand side by side both save', async ({ host }) => {
  await host.open(
    ...['ann', 'bo'].map((userId) => ({ is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES, userId })),
  )
  for (const index of [0, 1]) await new SlidingCard(host.root(index)).win()
  expect((await host.storedWins()).map(({ key }) => key.split('/')[0])).toEqual(['user:ann', 'user:bo'])
})

test('a win that is still waiting for the store keeps its own user and name', async ({ host }) => {
  const backend = new Backend()
  const page = host.newTab(backend.connect().store)
  const card = await page.sliding({ puzzle: TWO_SLIDES, userId: 'ann', userName: 'Ann' })
  backend.fate = ({ type }) => (type === 'list' ? 'late' : 'done')
  await card.win()
  for (const [userId, userName] of [
    ['bo', 'Bo'],
    ['ann', 'Ann'],
  ])
    await page.setProps({ userId, userName })
  expect(await backend.data.list('user:ann/results/')).toMatchObject([
    { value: { outcome: 'won', name: 'Ann' } },
  ])
  expect(page.events('end')).toMatchObject([{ userId: 'ann' }])
})
