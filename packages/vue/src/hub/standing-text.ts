import type { DailyStanding } from '@puzzle-widgets/core/internal/saves'
import type { Language } from '../i18n/language.js'
import { formatTime } from '../i18n/time.js'
import { useLauncherText } from '../messages/launcher.js'

export const isEnded = ({ status }: DailyStanding) => status !== 'new' && status !== 'playing'

export const timeOfWin = ({ status, elapsed }: DailyStanding) =>
  status === 'won' && elapsed !== undefined ? formatTime(elapsed) : undefined

/** How a game stands, and what pressing it does. */
export function wordsFor(standing: DailyStanding, language: Language) {
  const t = useLauncherText(language)
  const { status, done } = standing
  if (status === 'new') return { state: t('idle'), action: t('play') }
  if (status === 'playing')
    return { state: done ? t('progress', { percent: done }) : t('started'), action: t('resume') }
  return { state: t(status), action: t('view') }
}
