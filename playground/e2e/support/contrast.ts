import type { Locator } from '@playwright/test'

/**
 * The lowest WCAG contrast of any text in an element, and where it is. A canvas paints the backgrounds
 * over each other, so that any colour notation and any transparency come out as the screen shows them.
 */
export function lowestContrast(target: Locator): Promise<{ ratio: number; where: string }> {
  return target.evaluate((root) => {
    const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
    if (!pixel) throw new Error('No canvas.')

    const luminance = (layers: string[]) => {
      for (const colour of ['#fff', ...layers]) {
        pixel.fillStyle = colour
        pixel.fillRect(0, 0, 1, 1)
      }
      const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data]
        .map((value) => value / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    function backgrounds(element: Element | null): string[] {
      if (!element) return []
      const { backgroundColor, backgroundImage } = getComputedStyle(element)
      // A gradient from a colour to itself is a flat tint, and a tile's face is drawn behind its number.
      const tint = /^linear-gradient\((.+), \1\)$/.exec(backgroundImage)?.[1] ?? 'transparent'
      const before = getComputedStyle(element, '::before')
      const face = before.zIndex === '-1' ? before.backgroundColor : 'transparent'
      return [...backgrounds(element.parentElement), backgroundColor, tint, face]
    }

    const texts = [...root.querySelectorAll('[role=gridcell] *')].filter(
      (element) => element.childElementCount === 0 && element.textContent.trim(),
    )
    if (texts.length === 0) throw new Error('There is no text to measure.')
    const measured = texts.map((text) => {
      const behind = backgrounds(text)
      const [back, front] = [luminance(behind), luminance([...behind, getComputedStyle(text).color])]
      const cell = text.closest('[role=gridcell]')?.cloneNode() as Element
      return {
        ratio: (Math.max(back, front) + 0.05) / (Math.min(back, front) + 0.05),
        where: text.outerHTML + cell.outerHTML,
      }
    })
    return measured.sort((a, b) => a.ratio - b.ratio)[0]
  })
}
