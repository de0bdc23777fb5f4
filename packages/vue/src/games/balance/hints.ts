import type { BalanceReason, BalanceState } from '@puzzle-widgets/core/internal/balance'
import { usePlaces, type ExplainHint } from '../../kit.js'
import { SYMBOLS, type BalanceDrawing } from './drawing.js'
import { useBalanceText } from './messages/text.js'

const SENTENCES = {
  pair: 'pairHint',
  gap: 'gapHint',
  same: 'sameHint',
  differ: 'differHint',
  count: 'countHint',
  'same-beside': 'sameBesideHint',
  'same-count': 'sameCountHint',
  'differ-count': 'differCountHint',
  'one-line': 'lineHint',
} as const

const explain: ExplainHint<BalanceReason, BalanceState, BalanceDrawing> = (reason, { puzzle }, language) => {
  const t = useBalanceText(language)
  const places = usePlaces(language)
  const { technique, line, causes, cells, value, trial } = reason
  const symbol = value === 1 ? 'circle' : 'diamond'
  const nameOf = (cell: number) => places.cell(cell, puzzle.size)
  const conclusion = () => (cells.length > 1 ? t(`${symbol}s`) : t(`${symbol}At`, { cell: nameOf(cells[0]) }))
  const drawing: BalanceDrawing = trial?.fault
    ? { beside: line.cells, targets: cells, outlined: trial.values, broken: trial.fault.cells }
    : {
        area: technique === 'one-line' ? line.cells : [...causes, ...cells],
        targets: cells,
        outlined: Object.fromEntries(cells.map((cell) => [cell, value])),
      }

  return {
    look: {
      text: () => t('look', { line: places.lines(line.kind, [line.index]) }),
      drawing: { area: line.cells },
    },
    why: {
      text: () =>
        t(trial?.fault ? 'trialHint' : SENTENCES[technique], {
          count: puzzle.size / 2,
          conclusion: conclusion(),
        }),
      drawing,
    },
    done: () => t('placed', { cell: cells.map(nameOf).join('; '), symbol: t(SYMBOLS[value]) }),
  }
}

export default explain
