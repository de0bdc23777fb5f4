import { createFocusScope } from '../browser/focus-scope.js'
import { handleKey, type KeyHandler } from '../browser/keys.js'
import type { Language } from '../i18n/language.js'
import { useBoardServices } from './useBoardServices.js'
import type { AnyGame } from './useGame.js'

/** What a board needs around it, in a host's own card. */
export function useOwnCard(game: () => AnyGame, language: Language) {
  const focus = createFocusScope()
  const { message, say, history } = useBoardServices(game, focus, language)

  return {
    focus,
    language,
    say,
    message,
    onKey(event: KeyboardEvent, boardKeys: KeyHandler): void {
      if (game().status.value !== 'paused') handleKey(event, history.onKey, boardKeys)
    },
  }
}
