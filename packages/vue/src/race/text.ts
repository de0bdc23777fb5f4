import { PuzzleError } from '@puzzle-widgets/core'
import type { RaceErrorCode, RaceSettings } from '@puzzle-widgets/core/internal'
import type { RaceGame as GameName } from '@puzzle-widgets/core/internal'
import { titleOf } from '../game/info.js'
import { useErrorText } from '../messages/error-text.js'
import { useLanguage, type Language } from '../i18n/language.js'
import { useRaceText } from '../messages/race.js'
import { RACE_GAMES } from './games.js'

/** The race's own table words its error codes, which keeps those messages out of the main entry. */
export function useRaceErrorText(language?: Language): (error: PuzzleError) => string {
  const t = useRaceText(language)
  const general = useErrorText(language)
  return (error) => {
    if (error.details.option === 'capacity') return t('serverFull')
    const own = t(error.code as RaceErrorCode)
    // A table gives back the key that it does not have.
    return own === error.code ? general(error) : own
  }
}

export function useGameNames(language = useLanguage()) {
  return {
    gameName: (game: GameName) => titleOf(RACE_GAMES[game].kind, language),
    levelName: (settings: RaceSettings) => RACE_GAMES[settings.game].describe(settings, language),
  }
}
