import { watch } from 'vue'
import type { FocusScope } from '../browser/focus-scope.js'
import type { Language } from '../i18n/language.js'
import { formatTime } from '../i18n/time.js'
import { useFrameText } from '../messages/card.js'
import { useMessage } from './board-context.js'
import { useAttention } from './useAttention.js'
import type { AnyGame } from './useGame.js'
import { useHistory } from './useHistory.js'

/** Gives a board its messages, undo and redo, announces a win, and stops the clock while the board is out of sight. */
export function useBoardServices(game: () => AnyGame, focus: FocusScope, language: Language) {
  const t = useFrameText(language)
  const { message, say } = useMessage()
  const id = () => game().id.value

  useAttention(game, focus)
  // What was said while the first game loaded stays.
  watch(id, (_, before) => before && (message.value = undefined), { flush: 'sync' })
  watch(
    () => game().status.value,
    (status, before) => {
      const time = formatTime(game().elapsed(), game().info.isSpeedGame)
      if (status === 'won' && before !== 'loading') say(() => t('wonIn', { time }))
    },
  )

  return { message, say, history: useHistory((intent) => game().act(intent), say, language) }
}
