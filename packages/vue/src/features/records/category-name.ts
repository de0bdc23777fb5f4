import type { Difficulty } from '@puzzle-widgets/core'
import type { Category } from '@puzzle-widgets/core/internal/records'
import { sizeName, variantName } from '../../card/level-name.js'
import { titleOf, type GameInfo } from '../../game/info.js'
import { inOrder } from '../../i18n/in-order.js'
import { useLanguage } from '../../i18n/language.js'
import { gameTextOf } from '../../i18n/translate.js'
import { cardMessages } from '../../messages/card.js'

/** Names a category, as in "Sudoku 9×9 · Diagonal · Easy". A game that this page lacks goes by its name. */
export function useCategoryName(games: () => readonly GameInfo[]): (category: Category) => string {
  const language = useLanguage()
  return ({ game, rows, cols, variant = 'classic', difficulty }) => {
    const info = games().find(({ name }) => name === game) ?? { name: game, title: game }
    const size = inOrder(sizeName({ rows, cols }), language.locale.value)
    const rules = variant !== 'classic' && variantName(info, variant, language)
    const level = difficulty && gameTextOf(game, cardMessages)(language)(difficulty as Difficulty | 'custom')
    return [`${titleOf(info, language)} ${size}`, rules, level].filter(Boolean).join(' · ')
  }
}
