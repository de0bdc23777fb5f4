import type { Page } from '@playwright/test'

/** Call before opening a page. Its time then passes only by `page.clock.runFor` and its like. */
export async function freezeTime(page: Page, at = new Date('2030-01-15T12:00:00Z')): Promise<void> {
  await page.clock.install({ time: at.getTime() - 3_600_000 })
  await page.clock.pauseAt(at)
}

/** Waits for a real frame, in which the browser sends its animation events and tells its observers. */
export function nextFrame(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()))
        observer.observe(document.body)
      }),
  )
}

/** Makes a move, and waits until the code that watches the board has loaded and had its first answer. */
export async function startWatched(page: Page, move: () => Promise<unknown>): Promise<void> {
  const watch = await page.evaluateHandle(() => ({
    asked: new Promise<void>((resolve) => {
      const { observe } = IntersectionObserver.prototype
      IntersectionObserver.prototype.observe = function (target) {
        observe.call(this, target)
        if (target.role === 'grid') resolve()
      }
    }),
  }))
  await move()
  await watch.evaluate(({ asked }) => asked)
  await nextFrame(page)
}
