import type { Board, Propagator } from '../constraint.js'
import { balancesOf } from './rule-of-45.js'
import { Sum } from './sum.js'

/** An innie or outie sum over more cells than this costs the solver more than it prunes. */
const MAX_BALANCE_CELLS = 7
const FEW_BALANCE_CELLS = 2

/**
 * The cages' own sums, and those that the rule of 45 derives from them, the cheapest first. Most puzzles need
 * no guess, so those that only shorten a search wait for `isThorough`.
 */
export function sumPropagators(board: Board, isThorough: boolean): Propagator[] {
  const { cages = [] } = board
  const own = cages.flatMap(({ sum, cells }) => (sum === null ? [] : [new Sum(board, cells, [], sum)]))
  const derived = balancesOf(board, isThorough ? MAX_BALANCE_CELLS : FEW_BALANCE_CELLS).map(
    ({ innies, outies, difference }) => new Sum(board, innies, outies, difference),
  )
  return [...own, ...derived.filter((sum) => sum.isTight)].sort((first, second) => first.cost - second.cost)
}
