import { nextStep, range, type Hint } from '../../kit.js'
import { balanceLadder, LOCAL_RULES, type BalanceStep } from './ladder.js'
import { faultsIn, linesIn, type Fault } from './lines.js'
import { opposite } from './puzzle.js'
import type { BalanceMove, BalanceState } from './rules.js'

export interface BalanceReason extends BalanceStep {
  /** For `one-line`: the board with the other symbol tried and followed up, and any rule that this breaks. */
  trial?: { values: number[]; fault?: Fault }
}

/** All of them are one step to undo. */
const fill = (cells: number[], value: number): BalanceMove[] =>
  cells.map((cell, index) => ({ cell, value, ...(index > 0 && { continues: true }) }))

function tryOtherSymbol(
  { line, cells, value }: BalanceStep,
  known: readonly number[],
): BalanceReason['trial'] {
  const values = known.map((own, cell) => (cells.includes(cell) ? opposite(value) : own))
  for (;;) {
    const [fault] = faultsIn(line, values)
    const step = LOCAL_RULES.map((find) => find(line, values)).find(Boolean)
    if (fault || !step) return { values, fault }
    for (const cell of step.cells) values[cell] = step.value
  }
}

export function balanceHint(
  { puzzle, values }: BalanceState,
  solution: number[],
): Hint<BalanceReason, BalanceMove> {
  const wrong = range(values.length).filter((cell) => values[cell] && values[cell] !== solution[cell])
  if (wrong.length > 0) return { type: 'mistake', cells: wrong, moves: fill(wrong, 0) }

  const found = nextStep(balanceLadder, { lines: linesIn(puzzle), values: [...values] })
  if (!found) {
    const cell = values.indexOf(0)
    return { type: 'answer', cells: [cell], moves: fill([cell], solution[cell]) }
  }
  const { step, level } = found
  const reason = step.technique === 'one-line' ? { ...step, trial: tryOtherSymbol(step, values) } : step
  return { type: 'step', level, reason, moves: fill(step.cells, step.value) }
}

export const movesToBalance = ({ values }: BalanceState, solution: number[]): BalanceMove[] =>
  solution.flatMap((value, cell) => (values[cell] === value ? [] : { cell, value }))
