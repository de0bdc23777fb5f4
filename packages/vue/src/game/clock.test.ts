import { beforeEach, vi } from 'vitest'
import { Backend } from '../testing/backend.js'
import { fastForward, freezeTime, runFor } from '../testing/clock.js'
import { SHORT_GAMES } from '../testing/games.js'
import { eventually, expect, test } from '../testing/test.js'

const MINUTE = 60_000

beforeEach(() => freezeTime())

/** Gives a way to say how much of a board is in view, which only a browser can work out. */
function stubViewport() {
  const observers = new Map()
  let intersectionRect = { width: 300, height: 300 }
  const tell = () => observers.forEach((target, { listener }) => listener([{ target, intersectionRect }]))
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(readonly listener) {}
      observe(target) {
        observers.set(this, target)
        queueMicrotask(tell)
      }
      disconnect = () => observers.delete(this)
    },
  )
  return async (width, height) => {
    await eventually(() => expect(observers.size).toBe(1))
    intersectionRect = { width, height }
    tell()
    await runFor(0)
  }
}

test('the clock stands still while no area of the board is in view, or its styles hide it', async ({
  host,
}) => {
  const setInView = stubViewport()
  const { card, start, win } = await SHORT_GAMES.sliding(host)
  await start()
  await runFor(2000)
  await setInView(0, 300)
  await runFor(MINUTE)
  await setInView(300, 300)

  const play = card.root.locator('.pw-play').element
  play.checkVisibility = () => false
  await runFor(MINUTE)
  play.checkVisibility = () => true
  await runFor(4000)
  await win()
  // Styles are looked at once a second, so the stop and the start each come that much late.
  expect(host.events('complete')).toMatchObject([{ elapsed: 6000 }])
})

test('a game pauses itself after five minutes without input, even if the computer slept', async ({
  host,
}) => {
  const { card, start, win } = await SHORT_GAMES.sudoku(host)
  await start()
  await runFor(4 * MINUTE)
  await card.press('ArrowRight')
  await runFor(4 * MINUTE)
  await card.expectState('playing')
  await fastForward(90 * MINUTE)
  await card.expectState('paused')
  await card.click('resume')
  await runFor(1000)
  await win()
  expect(host.events('complete')).toMatchObject([{ elapsed: 9 * MINUTE + 1000 }])
})

test('`idle-pause` sets the wait, and 0 is never', async ({ host }) => {
  const { card, start } = await SHORT_GAMES.sliding(host, { idlePause: 0 })
  await start()
  await fastForward(60 * MINUTE)
  await expect(card.timer).toHaveText('60:00')
  await host.setProps({ idlePause: 10 })
  await runFor(10_000)
  await card.expectState('paused')
  await host.setProps({ idlePause: -1 })
  await expect(card.alert).toContainText('idle-pause cannot be -1')
})

test('a pause outlasts a reload, for its own user', async ({ host }) => {
  const { card, start } = await SHORT_GAMES.sliding(host, { userId: 'ann' })
  await start()
  await card.click('pause')
  await host.reload()
  await card.expectState('paused')
  await host.setProps({ userId: 'bo' })
  await card.expectState('ready')
  await host.setProps({ userId: 'ann' })
  await card.click('resume')
  await host.reload()
  await card.expectState('playing')
})

for (const subscribe of [true, false]) {
  test(`thinking in a second tab counts, with${subscribe ? '' : 'out'} \`subscribe\``, async ({ host }) => {
    const backend = new Backend()
    const [first, second] = [0, 1].map(() => host.newTab(backend.connect({ subscribe }).store))
    const { start, win } = await SHORT_GAMES.sliding(first)
    await start()
    await runFor(1000)
    await first.setProps({ paused: true })

    const there = await SHORT_GAMES.sliding(second)
    await there.card.click('resume')
    await there.card.focusBoard()
    await runFor(20_000)
    second.close()
    window.dispatchEvent(new Event('focus'))
    await first.setProps({ paused: false })
    await win()
    expect(first.events('complete')).toMatchObject([{ elapsed: 21_000 }])
  })
}

test('a closing tab’s thinking counts even if its clock arrives after the first look', async ({ host }) => {
  const backend = new Backend()
  const [first, second] = [0, 1].map(() => host.newTab(backend.connect({ setMany: true }).store))
  const { start, win } = await SHORT_GAMES.sliding(first)
  await start()
  await runFor(1000)
  await first.setProps({ paused: true })
  await (await SHORT_GAMES.sliding(second)).card.click('resume')
  await runFor(20_000)

  backend.fate = ({ type }) => (type === 'set' ? 'late' : 'done')
  second.close()
  window.dispatchEvent(new Event('focus'))
  await runFor(300)
  backend.fate = () => 'done'
  backend.deliver()
  await runFor(1000)
  await first.setProps({ paused: false })
  await win()
  expect(first.events('complete')).toMatchObject([{ elapsed: 21_000 }])
})
