import type { PuzzleError } from '@puzzle-widgets/core'
import type { RaceErrorCode } from '@puzzle-widgets/core/internal/race'
import { titleOf } from '../game/info.js'
import { useLanguage, type Language } from '../i18n/language.js'
import { formatRecord } from '../i18n/record-time.js'
import { useErrorText } from '../messages/error-text.js'
import { useRaceText } from '../messages/race.js'
import { entryOf } from './load-game.js'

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

/** A game that this page lacks goes by the name that the server has for it. */
export function useGameName(language = useLanguage()): (game: string) => string {
  return (game) => titleOf(entryOf(game) ?? { name: game, title: game }, language)
}

export const timeText = (game: string, time?: number): string =>
  formatRecord(time, entryOf(game)?.isSpeedGame)
