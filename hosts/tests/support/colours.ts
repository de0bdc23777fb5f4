import type { Locator } from '@playwright/test'

/** A computed colour's OKLCH hue, in degrees. */
export function hueOf(element: Locator, property: string): Promise<number> {
  return element.evaluate((target, name) => {
    const sample = document.body.appendChild(document.createElement('i'))
    sample.style.color = `oklch(from ${getComputedStyle(target).getPropertyValue(name)} l c h)`
    const hue = parseFloat(getComputedStyle(sample).color.split(' ')[2])
    sample.remove()
    return hue
  }, property)
}

/** Every colour that the widgets paint with and that hides what is under it, with where it is used. */
export function solidColours(widgets: Locator): Promise<{ rgb: number[]; where: string }[]> {
  return widgets.evaluateAll((roots) => {
    const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
    if (!pixel) throw new Error('No canvas.')
    const elements = roots.flatMap((root) => [...root.querySelectorAll('.pw-content *')])

    return elements.flatMap((element) =>
      [null, '::before', '::after'].flatMap((part) => {
        const style = getComputedStyle(element, part)
        if (part && style.content === 'none') return []
        const colours = [style.color, style.backgroundColor]
        if (style.borderWidth !== '0px') colours.push(style.borderRightColor, style.borderBottomColor)
        if (style.outlineStyle !== 'none') colours.push(style.outlineColor)
        return colours.flatMap((colour) => {
          pixel.reset()
          pixel.fillStyle = colour
          pixel.fillRect(0, 0, 1, 1)
          const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data
          const where = `${colour} in ${(element.cloneNode() as Element).outerHTML}${part ?? ''}`
          return alpha < 128 ? [] : { rgb: [red, green, blue], where }
        })
      }),
    )
  })
}
