import type { GameResult } from '@puzzle-widgets/core'
import { categoryKey } from '@puzzle-widgets/core/internal/records'
import { defineComponent, watch } from 'vue'
import { useGameCard } from '../../card/useGameCard.js'
import { formatTime } from '../../i18n/time.js'
import { useDailyText } from '../../messages/panels.js'
import { storeOf } from '../../storage/options.js'
import { useSummary } from '../../storage/useSummary.js'

/** Says how the first try went, as another try at a daily puzzle comes up. */
export default defineComponent(() => {
  const t = useDailyText()
  const { game, say } = useGameCard()
  const { summary, latest } = useSummary(game.options)

  function firstEnding(): GameResult | undefined {
    const again = game.result() as GameResult
    return latest.value.find(
      (result) =>
        result.daily === again.daily &&
        result.outcome !== 'unfinished' &&
        categoryKey(result) === categoryKey(again),
    )
  }

  watch(
    () => !summary.value && !!storeOf(game.options()),
    (isLoading) => {
      if (isLoading) return
      const { outcome = 'unfinished', elapsed = 0 } = firstEnding() ?? {}
      say(() => `${t(outcome, { time: formatTime(elapsed) })} ${t('again')}`)
    },
    { immediate: true },
  )

  return () => undefined
})
