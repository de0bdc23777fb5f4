import type { ChainLink, Sudoku, UnitId } from '@puzzle-widgets/core'
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import type { Language } from '../../../../i18n/language.js'
import { placeOf } from '../../../../grid/cells.js'
import { unitText } from '../../board/wording.js'
import { useSudokuText } from '../../messages/board.js'
import { useHintsText } from '../../messages/features.js'

/** What hints call the parts of a puzzle. These are labels: the words around them belong to each sentence. */
export function namesIn(puzzle: Sudoku, language: Language) {
  const t = useHintsText(language)
  const sudokuText = useSudokuText(language)
  const isRegion = ({ unit }: UnitId) => unit === 'box' && !!puzzle.regions

  const list = (items: string[], type?: 'disjunction' | 'conjunction') =>
    new Intl.ListFormat(language.locale.value, { type }).format([...new Set(items)])
  const cell = (index: number) => sudokuText('place', placeOf(index, puzzle.size))
  const unit = (id: UnitId) =>
    isRegion(id) ? t('region', { number: id.index + 1 }) : unitText(sudokuText, id)

  return {
    list,
    cell,
    unit,
    units: (ids: UnitId[]) => list(ids.map(unit)),
    digits: (digits: number[], type?: 'disjunction') => list(digits.map(digitSymbol), type),
    /** Where a link or a run of links starts and ends. An end that is a group is any one of its cells. */
    ends: ({ from, fromCells = [from.cell] }: ChainLink, { to, toCells = [to.cell] }: ChainLink) => ({
      digit: digitSymbol(from.digit),
      cell: list(fromCells.map(cell), 'disjunction'),
      second: digitSymbol(to.digit),
      other: list(toCells.map(cell), 'disjunction'),
    }),
  }
}
