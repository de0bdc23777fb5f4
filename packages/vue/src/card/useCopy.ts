import { copyText } from '../browser/clipboard.js'
import { useFramePanelsText } from '../messages/panels.js'
import { useGameCard } from './useGameCard.js'

/** Closes the panel, copies a text, and says how that went. */
export function useCopy(): (text: string) => Promise<void> {
  const t = useFramePanelsText()
  const { close, say } = useGameCard()
  return async (text) => {
    close()
    const outcome = await copyText(text)
    say(() => t(outcome), outcome === 'copied' ? undefined : 'error')
  }
}
