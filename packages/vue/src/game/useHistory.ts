import { historyKey } from '../browser/keys.js'
import type { Language } from '../i18n/language.js'
import { useFrameText } from '../messages/card.js'
import type { Say } from './board-context.js'

/** Undo and redo, by call or by key, with a word for screen readers. */
export function useHistory(
  act: (intent: { type: 'undo' | 'redo' }) => boolean,
  say: Say,
  language: Language,
) {
  const t = useFrameText(language)

  function step(type: 'undo' | 'redo'): boolean {
    const changed = act({ type })
    if (changed) say(() => t(type === 'undo' ? 'undone' : 'redone'), 'spoken')
    return changed
  }

  return {
    undo: () => step('undo'),
    redo: () => step('redo'),
    onKey(event: KeyboardEvent): boolean {
      const type = historyKey(event)
      if (type) step(type)
      return !!type
    },
  }
}
