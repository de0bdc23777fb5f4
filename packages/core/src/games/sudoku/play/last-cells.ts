import { range } from '../../../game/range.js'
import { geometryOf } from '../model/geometry.js'
import type { Candidate } from '../model/puzzle.js'
import { sudokuRules } from './rules.js'
import type { SudokuState } from './state.js'

/** The entries that win the game, if each is the last empty cell of a unit when its turn comes. */
export function lastCells(state: SudokuState): Candidate[] | undefined {
  const { units } = geometryOf(state.puzzle)
  const values = [...state.values]
  const entries: Candidate[] = []
  const emptyIn = (cells: readonly number[]) => cells.filter((cell) => !values[cell])
  const nextUnit = () => units.find(({ cells }) => emptyIn(cells).length === 1)

  for (let unit = nextUnit(); unit; unit = nextUnit()) {
    const present = unit.cells.map((cell) => values[cell])
    const [cell] = emptyIn(unit.cells)
    const [digit] = range(state.puzzle.size, 1).filter((candidate) => !present.includes(candidate))
    values[cell] = digit
    entries.push({ cell, digit })
  }
  return entries.length > 0 && sudokuRules.isSolved({ ...state, values }) ? entries : undefined
}
