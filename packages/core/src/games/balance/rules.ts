import { invalidMove, isCell, type Rules } from '../../kit.js'
import { faultsIn, linesIn } from './lines.js'
import type { BalancePuzzle } from './puzzle.js'

export interface BalanceState {
  puzzle: BalancePuzzle
  /** The givens and the player's symbols. */
  values: readonly number[]
}

export interface BalanceMove {
  cell: number
  /** 0 empties the cell. */
  value: number
  /** It is undone with the move before it. */
  continues?: boolean
}

export function parseBalanceMove(move: unknown): BalanceMove {
  const { cell, value, continues } = Object(move)
  if (!isCell(cell) || ![0, 1, 2].includes(value)) throw invalidMove(move)
  return { cell, value, ...(continues === true && { continues }) }
}

export const balanceRules: Rules<BalancePuzzle, BalanceState, BalanceMove> = {
  start: (puzzle) => ({ puzzle, values: puzzle.cells }),
  apply(state, move) {
    const { cell, value } = parseBalanceMove(move)
    if (!isCell(cell, state.puzzle.size)) throw invalidMove(move)
    if (state.puzzle.cells[cell] || state.values[cell] === value) return state
    return { ...state, values: state.values.map((old, at) => (at === cell ? value : old)) }
  },
  isSolved: ({ puzzle, values }) =>
    !values.includes(0) && linesIn(puzzle).every((line) => faultsIn(line, values).length === 0),
  continues: (move) => !!move.continues,
}

const countEmpty = (values: readonly number[]) => values.filter((value) => !value).length

export const balanceCompletion = ({ puzzle, values }: BalanceState): number =>
  1 - countEmpty(values) / (countEmpty(puzzle.cells) || 1)
