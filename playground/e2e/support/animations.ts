import type { Page } from '@playwright/test'

/**
 * Stops every scripted animation at its start, since they are too short to catch in the act. Call it once
 * the page is open. `document.getAnimations()` then lists all that were played.
 */
export async function holdAnimations(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { animate } = Element.prototype
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args)
      animation.pause()
      return animation
    }
  })
}

/** The cells in which a held animation moves something. */
export function movingCells(page: Page): Promise<number[]> {
  return page.locator('[role=gridcell]').evaluateAll((cells) =>
    cells.flatMap((cell, index) => {
      const effects = cell.getAnimations({ subtree: true }).map(({ effect }) => effect as KeyframeEffect)
      return effects.some((effect) => 'translate' in effect.getKeyframes()[0]) ? [index] : []
    }),
  )
}

/** Waits until every animation and transition that has an end has reached it. */
export async function endAnimations(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity)
    await Promise.allSettled(ending.map(({ finished }) => finished))
  })
}
