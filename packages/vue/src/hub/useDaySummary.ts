import { ref, watch } from 'vue'
import { copyText } from '../browser/clipboard.js'
import { levelName } from '../card/level-name.js'
import { titleOf } from '../game/info.js'
import { formatDate } from '../i18n/date.js'
import { useHubText, useLauncherText } from '../messages/launcher.js'
import { timeOfWin, wordsFor } from './standing-text.js'
import type { Tile, TileGame } from './useTile.js'

const OUTCOME_SHOWN_MS = 3000

/** A day's results as text for a chat. It has times, and nothing of any board. */
export function useDaySummary(tile: Tile) {
  const { language } = tile
  const t = useHubText(language)
  const launcherText = useLauncherText(language)
  const outcome = ref<'copied' | 'notCopied'>()

  function lineOf(game: TileGame, date: string): string {
    const { entry } = game
    const standing = tile.standingOn(game, date)
    const parts = [
      titleOf(entry, language),
      levelName(entry, { settings: entry.settings ?? {} }, tile.allSettings(game, date), language),
      timeOfWin(standing) ?? wordsFor(standing, language).state,
      'assisted' in standing && standing.assisted && t('assisted'),
    ]
    return `${standing.status === 'won' ? '✅' : '❌'} ${parts.filter(Boolean).join(' · ')}`
  }

  function textOn(date: string): string {
    const { count } = tile.streak.value
    const lines = [
      t('ofDate', { date: formatDate(date, language.locale.value, { dateStyle: 'medium' }) }),
      ...tile.games.value.map((game) => lineOf(game, date)),
      ...(count > 0 ? [`🔥 ${launcherText('dayStreak', { count })}`] : []),
    ]
    return lines.join('\n')
  }

  const copy = async (date: string) => void (outcome.value = await copyText(textOn(date)))

  watch(outcome, (shown, _, onCleanup) => {
    const timer = shown && setTimeout(() => (outcome.value = undefined), OUTCOME_SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })

  return { textOn, copy, outcome, label: () => t(outcome.value ?? 'copy') }
}
