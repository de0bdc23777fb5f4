import { copyText } from './clipboard.js'
import { usePanelText } from './panel-text.js'
import { useFrame } from './useFrame.js'

/** Closes the panel, copies a text, and says how that went. */
export function useCopy(): (text: string) => Promise<void> {
  const t = usePanelText()
  const { close, say } = useFrame()
  return async (text) => {
    close()
    const outcome = await copyText(text)
    say(() => t(outcome), outcome === 'copied' ? undefined : 'error')
  }
}
