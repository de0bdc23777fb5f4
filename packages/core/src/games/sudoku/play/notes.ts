import { allDigits, digitBit } from '../model/digits.js'
import { geometryOf } from '../model/geometry.js'
import type { SudokuState } from './state.js'

/**
 * The digits that the player's entries rule out in `cell`. An entry that clashes with a given is
 * plainly a slip, and rules out nothing.
 */
function hiddenAt({ puzzle, values }: SudokuState, cell: number): number {
  const { peers } = geometryOf(puzzle)
  const givens = puzzle.cells
  let mask = 0
  for (const peer of peers[cell]) {
    const digit = values[peer]
    if (!digit || givens[peer] || peers[peer].some((other) => givens[other] === digit)) continue
    mask |= digitBit(digit)
  }
  return mask
}

/**
 * The notes to show in a cell, as a mask. Cleaning up only hides a note behind the entry that rules it
 * out, so erasing a wrong entry brings back every note that it took.
 */
export function visibleNotes(state: SudokuState, cell: number): number {
  const written = state.values[cell] ? 0 : state.notes[cell]
  return written && written & (state.insisted[cell] | ~hiddenAt(state, cell))
}

/** Every digit that the givens and the sums allow, and the player has not struck. */
export function fullNotes({ puzzle, struck, allowed }: SudokuState, cell: number): number {
  let mask = (allowed?.[cell] ?? allDigits(puzzle.size)) & ~struck[cell]
  for (const peer of geometryOf(puzzle).peers[cell]) {
    if (puzzle.cells[peer]) mask &= ~digitBit(puzzle.cells[peer])
  }
  return mask
}

/** Whether a note written now would be hidden at once, unless the player insists on it. */
export function isRuledOut(state: SudokuState, cell: number, digit: number): boolean {
  return (hiddenAt(state, cell) & digitBit(digit)) !== 0
}

/** The state with its centre notes in the place of the corner ones, so that one set of rules serves both. */
export const centerView = (state: SudokuState): SudokuState => ({ ...state, ...state.center })

/** The state in which these cells have all their candidates noted, beside what the player wrote. */
export function withAutoNotes(state: SudokuState, cells: readonly number[]): SudokuState {
  const notes = [...state.notes]
  for (const cell of cells) notes[cell] |= fullNotes(state, cell)
  return { ...state, notes }
}
