import type { Locator, Page } from '@playwright/test'

/** Call before opening a page. Every card gets these styles, as from a host's own stylesheet. */
export const giveBox = (page: Page, css: string) =>
  page.addInitScript((styles) => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(`#app#app { --pw-max-width: initial } #app > [data-puzzle] { ${styles} }`)
    document.adoptedStyleSheets = [sheet]
  }, css)

/**
 * Names each cell and control that sticks out of the card, has no size, or lies over another. What is
 * in a scrolling part may be above or below it, but that part must be in the card.
 */
async function findCutOff(root: HTMLElement) {
  // While a dialog slides in, edges that are flush differ by a rounding error.
  const around = document
    .getAnimations()
    .filter(({ effect }) => (effect as KeyframeEffect).target?.contains(root))
  await Promise.allSettled(around.map(({ finished }) => finished))
  // The card rearranges itself in the frame after a resize.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
  const outer = root.getBoundingClientRect()
  const scrollerOf = (part: Element): Element | undefined => {
    const parent = part.parentElement
    if (!parent || parent === root) return undefined
    return getComputedStyle(parent).overflowY === 'auto' ? parent : scrollerOf(parent)
  }
  const parts = [...root.querySelectorAll('[role=gridcell], button, input, select, textarea, [role=timer]')]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => !part.closest('[data-keypad=floating], [inert]'))
    .map((part) => ({ part, box: part.getBoundingClientRect(), scroller: scrollerOf(part) }))
  const isOver = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2

  return parts.flatMap(({ part, box, scroller }) => {
    const { top, bottom, height } = scroller?.getBoundingClientRect() ?? box
    const isOutside =
      box.left < outer.left || box.right > outer.right || top < outer.top || bottom > outer.bottom
    const isCrushed = box.width < 6 || box.height < 6 || (scroller && height < 24)
    const isCovered =
      !scroller && parts.some((other) => other.part !== part && !other.scroller && isOver(box, other.box))
    return isOutside || isCrushed || isCovered ? [part.ariaLabel ?? part.textContent] : []
  })
}

/** The words that run past the side of their button, or of a box that hides what overflows it. */
function findClippedWords(root: HTMLElement) {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  const clipped = []
  while (texts.nextNode()) {
    const text = texts.currentNode
    let frame = text.parentElement
    if (!frame?.checkVisibility({ visibilityProperty: true }) || !text.textContent?.trim()) continue
    if (frame.closest('.pw-spoken, [data-tone=spoken], [inert], svg, select, textarea')) continue
    range.selectNodeContents(text)
    const words = range.getBoundingClientRect()
    for (; frame && root.contains(frame); frame = frame.parentElement) {
      if (frame !== root && !frame.matches('button') && getComputedStyle(frame).overflowX === 'visible')
        continue
      const { left, right, bottom } = frame.getBoundingClientRect()
      // A level's name that has no room is left out whole.
      if (frame.matches('.pw-level') && words.top >= bottom - 1) break
      if (words.left >= left - 1 && words.right <= right + 1) continue
      clipped.push(text.textContent)
      break
    }
  }
  return clipped
}

export const cutOff = (card: Locator) => card.evaluate(findCutOff)

/** Names those of the elements that are not wholly on show, because they are scrolled away or clipped. */
export const outOfSight = (parts: Locator) =>
  parts.evaluateAll(async (elements) => {
    const seen = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const observer = new IntersectionObserver((entries) => (observer.disconnect(), resolve(entries)))
      elements.forEach((element) => observer.observe(element))
    })
    return seen
      .filter(({ intersectionRatio }) => intersectionRatio < 0.99)
      .map(({ target }) => target.ariaLabel ?? target.textContent)
  })

// A trip to the page costs more than a look at the card, so these two take all their looks in one.
const checksIn = (card: Locator) =>
  card.page().evaluateHandle(`({ findCutOff: ${findCutOff}, findClippedWords: ${findClippedWords} })`)

/** Gives the card each size in turn, and leaves it in the last. Says what is cut off, and what is how large. */
export const tryBoxes = async (card: Locator, boxes: number[][]) =>
  card.evaluate(
    async (root, { checks, boxes }) => {
      const seen = []
      for (const [width, height] of boxes) {
        Object.assign(root.style, { width: `${width}px`, height: `${height}px` })
        const cutOff = await checks.findCutOff(root)
        const [card, board] = [root, root.querySelector('[role=grid]')].map((part) =>
          part?.getBoundingClientRect(),
        )
        seen.push({ box: [width, height], cutOff, size: [card.width, card.height], boardWidth: board?.width })
      }
      return seen
    },
    { checks: await checksIn(card), boxes },
  )

/** Shows the host's first widget in each language, and leaves it in the last. Names what is cut off in any. */
export const tryLanguages = async (card: Locator, locales: string[]) =>
  card.evaluate(
    async (root, { checks, locales }) => {
      const faults = []
      for (const locale of locales) {
        window.host.widgets[0].locale = locale
        while (root.lang !== locale) await new Promise(requestAnimationFrame)
        const names = [...(await checks.findCutOff(root)), ...checks.findClippedWords(root)]
        faults.push(...names.map((name) => `${locale}: ${name}`))
      }
      return faults
    },
    { checks: await checksIn(card), locales },
  )
