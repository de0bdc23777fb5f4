import { placeOf } from '../grid/cells.js'
import { useLanguage, type Language } from '../i18n/language.js'
import { useGridText } from './messages/grid.js'

/** Names places on a board in the card's language. It takes numbers from 0, and a player reads them from 1. */
export function usePlaces(language: Language = useLanguage()) {
  const t = useGridText(language)
  const list = (items: readonly (string | number)[]): string =>
    new Intl.ListFormat(language.locale.value).format(items.map(String))
  return {
    /** Such as "row 2, column 5". */
    cell: (cell: number, size: number): string => t('cell', placeOf(cell, size)),
    /** Such as "column 3", or "rows 1 and 4". */
    lines: (kind: 'row' | 'column', indexes: readonly number[]): string =>
      t(indexes.length > 1 ? `${kind}s` : kind, { list: list(indexes.map((index) => index + 1)) }),
    /** Such as "2, 3, and 5". */
    list,
  }
}
