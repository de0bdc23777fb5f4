import { endingsOf } from '@puzzle-widgets/core/internal/saves'
import { defineComponent, watch } from 'vue'
import { useGameCard } from '../../card/useGameCard.js'
import { formatTime } from '../../i18n/time.js'
import { useDailyText } from '../../messages/panels.js'
import { storeOf } from '../../storage/options.js'

/** Says how the first try went, as another try at today's puzzle comes up. */
export default defineComponent(() => {
  const t = useDailyText()
  const { game, say } = useGameCard()
  const { overview } = game.saving

  watch(
    () => !overview.summary && !!storeOf(game.options()),
    (isLoading) => {
      const daily = game.days.dailyOn(game.days.shown.value)
      if (isLoading || !daily) return
      const { outcome = 'unfinished', elapsed = 0 } = endingsOf(overview, daily).at(0) ?? {}
      say(() => `${t(outcome, { time: formatTime(elapsed) })} ${t('again')}`)
    },
    { immediate: true },
  )

  return () => undefined
})
