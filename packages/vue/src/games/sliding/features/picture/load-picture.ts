import { adoptStyles } from '../../../../browser/styles.js'
import type { SlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import css from './picture.css?inline'

/** Gives the picture as a CSS `url()` once it has loaded. */
function loadImage(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const image = new Image()
    image.onload = () => resolve(`url("${image.src.replace(/["\\\n\r\f]/g, encodeURIComponent)}")`)
    image.onerror = reject
    image.src = url
  })
}

function toBlob(dataUrl: string): Blob {
  const [, type, base64 = ''] = /^data:([^,]*);base64,(.*)$/.exec(dataUrl) ?? []
  return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], { type })
}

/** The player's own picture is shown as a blob, since a content security policy that allows those need not allow `data:`. */
export async function loadPicture(card: SlidingCard, signal: AbortSignal, source: string, isOwn: boolean) {
  const { focus, message } = card
  // Word that this picture failed lasts only until another is asked for.
  signal.addEventListener('abort', () => {
    if (message.value?.text() === useSlidingPanelsText(card.language)('pictureFailed'))
      message.value = undefined
  })
  if (focus.root.value) adoptStyles(css, focus.root.value)
  if (!isOwn) return loadImage(source)
  const url = URL.createObjectURL(toBlob(source))
  signal.addEventListener('abort', () => URL.revokeObjectURL(url))
  return loadImage(url)
}
