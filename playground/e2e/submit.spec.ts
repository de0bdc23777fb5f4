import type { BrowserContext, Page } from '@playwright/test'
import { storedValues } from './support/database.js'
import { Host } from './support/host.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

const CARD = { is: 'SlidingPuzzleWidget', puzzle: '1 2 3/4 5 6/7 0 8', userId: 'ann' }

const unsentIn = async (page: Page) => (await storedValues(page)).filter((value) => 'ending' in value)

/** Gives a function that opens a card whose `submit` is `receive`. */
async function submittingTo(context: BrowserContext, receive: (ending: { id: string }) => Promise<void>) {
  await context.exposeFunction('receive', receive)
  return async (page: Page, card: object) => {
    const host = new Host(page)
    await host.open({ ...card })
    await page.evaluate(() => void (window.host.widgets[0].submit = Reflect.get(window, 'receive')))
    return host
  }
}

test('an ending outlives its page and `localStorage`, and one of two tabs sends it', async ({
  context,
  page,
}) => {
  const received: unknown[] = []
  let answer = () => Promise.reject<undefined>(new Error('503'))
  const open = await submittingTo(context, (ending) => (received.push(ending), answer()))
  const first = await open(await context.newPage(), CARD)
  await new SlidingCard(first.root()).cell(8).click()
  await expect.poll(() => first.events('end')).toHaveLength(1)
  await first.page.evaluate(() => localStorage.clear())
  await first.page.close()

  let accept = () => {}
  answer = () => new Promise((resolve) => (accept = () => resolve(undefined)))
  received.length = 0
  const hub = { is: 'PuzzleHub', userId: 'ann' }
  await open(page, hub)
  await expect.poll(() => received).toMatchObject([{ outcome: 'won', userId: 'ann' }])

  const second = await context.newPage()
  await second.addInitScript(() => {
    const { request } = LockManager.prototype
    LockManager.prototype.request = function (...given: unknown[]) {
      return Reflect.apply(request, this, given).finally(() => (document.title = 'asked'))
    }
  })
  await open(second, hub)
  await expect(second).toHaveTitle('asked')
  accept()
  await expect.poll(() => unsentIn(page)).toEqual([])
  expect(received).toHaveLength(1)
})
