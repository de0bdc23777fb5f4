import type { PuzzleError } from '@puzzle-widgets/core'
import type { RaceErrorCode } from '@puzzle-widgets/core/internal/race'
import type { Language } from '../i18n/language.js'
import { useErrorText } from '../messages/error-text.js'
import { useRaceText } from '../messages/race.js'

/** The race's own table words its error codes, which keeps those messages out of the main entry. */
export function useRaceErrorText(language?: Language): (error: PuzzleError) => string {
  const t = useRaceText(language)
  const general = useErrorText(language)
  return (error) => {
    if (error.code === 'server-full') return t('serverFull')
    const own = t(error.code as Exclude<RaceErrorCode, 'server-full'>)
    // A table gives back the key that it does not have.
    return own === error.code ? general(error) : own
  }
}
