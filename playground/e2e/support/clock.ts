import type { Page } from '@playwright/test'

/** Call before opening a page. Its time then passes only by `page.clock.runFor` and its like. */
export async function freezeTime(page: Page, at = new Date('2030-01-15T12:00:00Z')): Promise<void> {
  await page.clock.install({ time: at.getTime() - 3_600_000 })
  await page.clock.pauseAt(at)
}

/** A headless tab is never hidden, so this tells the page what the browser would. */
export async function setTabHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperties(document, {
      hidden: { value, configurable: true },
      visibilityState: { value: value ? 'hidden' : 'visible', configurable: true },
    })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)
}
