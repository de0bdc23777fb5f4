import { expect, type Page } from '@playwright/test'

interface Watch {
  /** The URL scheme of each worker that started up. */
  started: string[]
  ended: number
  holding: boolean
  held: (() => void)[]
}

declare global {
  interface Window {
    workers: Watch
  }
}

function wrapWorker(): void {
  const watch: Watch = (window.workers = { started: [], ended: 0, holding: false, held: [] })
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options)
      let isStarted = false
      this.addEventListener('message', (event) => {
        if (!isStarted) watch.started.push(new URL(url, location.href).protocol)
        else if (watch.holding && event.isTrusted) {
          event.stopImmediatePropagation()
          watch.held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })))
        }
        isStarted = true
      })
    }

    override terminate(): void {
      watch.ended++
      super.terminate()
    }
  }
}

/** Call before opening a page. Real workers run, but their answers can be held back to make a job slow. */
export async function watchWorkers(page: Page) {
  await page.addInitScript(wrapWorker)
  return {
    started: () => page.evaluate(() => window.workers.started),
    ended: () => page.evaluate(() => window.workers.ended),

    /** Runs `start`, and holds back the answer to the job that it begins. */
    async hold(start: () => Promise<unknown>): Promise<void> {
      await page.evaluate(() => (window.workers.holding = true))
      await start()
      await expect.poll(() => page.evaluate(() => window.workers.held.length)).toBe(1)
      await page.evaluate(() => (window.workers.holding = false))
    },

    /** Delivers what was held, even from a worker that was ended meanwhile. */
    release: () => page.evaluate(() => window.workers.held.splice(0).forEach((deliver) => deliver())),
  }
}
