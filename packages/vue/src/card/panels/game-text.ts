import type { Language } from '../../i18n/language.js'
import { gameTextOf } from '../../i18n/translate.js'
import { cardMessages } from '../../messages/card.js'
import { panelsMessages } from '../../messages/panels.js'

/** The words that every game has, as the host words them for this one. */
export const useGameText = ({ game, language }: { game: { name: string }; language: Language }) =>
  gameTextOf(game.name, cardMessages, panelsMessages)(language)
