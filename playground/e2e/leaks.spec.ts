import type { Page } from '@playwright/test'
import type { Props } from './support/host.js'
import { CLASSIC } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { watchTimers } from './support/timers.js'

/** The heap is too noisy to judge by fewer. */
const MANY = 500
/** The script engine's own caches grow a little. One widget left behind takes far more than this. */
const BYTES_PER_MOUNT = 2000

/** Runs in the page. Most widgets go while they are loading, and every 25th with a game and a hint going. */
async function mountAndUnmount({ widget, times }: { widget: Props; times: number }): Promise<void> {
  const { widgets, instances, events } = window.host
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(port1.close())
      port2.postMessage(0)
    })
  const until = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame)
  }
  window.listsSpentTimers = false
  for (let count = 0; count < times; count++) {
    widgets.push({ ...widget, seed: count })
    await nextTask()
    if (count % 25 === 0) {
      await until('[data-state=ready], [data-state=playing]')
      for (let presses = 0; presses < 3; presses++) await instances[0].hint()
      await until('[data-state=playing]')
      document.querySelector<HTMLElement>('[role=gridcell][data-value="0"]')?.click()
      await nextTask()
    }
    widgets.pop()
    await nextTask()
  }
  window.listsSpentTimers = true
  events.length = 0
}

async function footprint(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('HeapProfiler.collectGarbage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  await devtools.detach()
  return { nodes, listeners: jsEventListeners, heap: usedSize }
}

for (const [widget, mounts] of [
  { is: 'SudokuWidget', size: 4 },
  { is: 'SlidingPuzzleWidget', size: 3 },
].flatMap((props) => [25, MANY].map((times) => [props, times] as const))) {
  const tag = mounts === MANY || widget.is !== 'SudokuWidget' ? '@sweep' : []

  test(`${mounts} mounts of ${widget.is} leave nothing behind`, { tag }, async ({ host, page }) => {
    test.slow(mounts === MANY)
    // The heap grows by a megabyte while the engine compiles the widget's code, and then stays.
    const warmUp = mounts === MANY ? 150 : mounts
    const timers = await watchTimers(page)
    async function cycle(times: number): Promise<void> {
      await page.evaluate(mountAndUnmount, { widget, times })
      // The last writes to the store clear their timers when they are answered.
      await expect.poll(timers).toEqual([])
      await expect.poll(() => page.workers()).toEqual([])
    }
    await host.open()
    await cycle(warmUp)
    // Only the second time is there a saved game to resume.
    await cycle(warmUp)
    const before = await footprint(page)
    await cycle(mounts)
    // The last writes to the store may still be under way.
    await expect(async () => {
      const after = await footprint(page)
      expect(after.nodes).toBeLessThanOrEqual(before.nodes)
      expect(after.listeners).toBeLessThanOrEqual(before.listeners)
      if (mounts === MANY) expect(after.heap - before.heap).toBeLessThan(MANY * BYTES_PER_MOUNT)
    }).toPass({ timeout: 15_000 })
  })
}

test('a widget that is waiting for its player or is paused has nothing scheduled', async ({ host, page }) => {
  const timers = await watchTimers(page)
  const animations = () => page.evaluate(() => document.getAnimations().length)
  async function expectRest(): Promise<void> {
    await expect.poll(animations).toBe(0)
    await expect.poll(timers).toEqual([])
  }
  await host.sliding()
  await expectRest()

  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(2).click()
  await expect(sudoku.keypad).toBeVisible()
  await expectRest()
  await sudoku.press('4')
  await expect.poll(timers).not.toEqual([])
  await sudoku.click('pause')
  await expect(sudoku.panel).toBeVisible()
  await expectRest()
})
