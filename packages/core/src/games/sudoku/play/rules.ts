import { PuzzleError } from '../../../game/errors.js'
import { isIntegerIn } from '../../../game/options.js'
import type { Rules } from '../../../game/rules.js'
import { digitsBySums } from '../model/cage-combinations.js'
import { checkSudoku, violationsIn } from '../model/check.js'
import { digitBit, digitsIn } from '../model/digits.js'
import { geometryOf } from '../model/geometry.js'
import type { Candidate, Sudoku } from '../model/puzzle.js'
import { centerView, fullNotes, isRuledOut, visibleNotes, withAutoNotes } from './notes.js'
import { COLOR_COUNT, NOTE_KINDS, type SudokuMove, type SudokuState } from './state.js'

type Layer = 'values' | 'notes' | 'struck' | 'insisted' | 'colors'

function write(state: SudokuState, layer: Layer, cell: number, value: number): SudokuState {
  if (state[layer][cell] === value) return state
  return { ...state, [layer]: state[layer].map((old, index) => (index === cell ? value : old)) }
}

function mark(state: SudokuState, layer: Layer, { cell, digit }: Candidate, on: boolean): SudokuState {
  const mask = state[layer][cell]
  return write(state, layer, cell, on ? mask | digitBit(digit) : mask & ~digitBit(digit))
}

function setNote(state: SudokuState, note: Candidate, on: boolean): SudokuState {
  const written = mark(mark(state, 'notes', note, on), 'struck', note, !on)
  return mark(written, 'insisted', note, on && isRuledOut(state, note.cell, note.digit))
}

function toggleNote(state: SudokuState, note: Candidate): SudokuState {
  const shown = visibleNotes(state, note.cell)
  const next = setNote(state, note, !(shown & digitBit(note.digit)))
  // Taking out a cell's only note is a change of mind, and no claim that the digit cannot go there.
  return shown === digitBit(note.digit) ? write(next, 'struck', note.cell, 0) : next
}

function strike(state: SudokuState, note: Candidate): SudokuState {
  const { cell } = note
  if (state.values[cell]) return state
  const noted = visibleNotes(state, cell) ? state : write(state, 'notes', cell, fullNotes(state, cell))
  return setNote(noted, note, false)
}

/** Does to the centre notes what `change` does to corner notes. They strike no candidate. */
function inCenter(state: SudokuState, change: (view: SudokuState) => SudokuState): SudokuState {
  const { notes, insisted } = change(centerView(state))
  return { ...state, center: { notes, insisted } }
}

function noteCells(
  state: SudokuState,
  { cells, digit, kind }: SudokuMove & { type: 'note-cells' },
): SudokuState {
  const empty = cells.filter((cell) => !state.values[cell])
  if (empty.length === 0) return state
  const toggle = (view: SudokuState) => {
    const lacking = empty.filter((cell) => !(visibleNotes(view, cell) & digitBit(digit)))
    return (lacking.length > 0 ? lacking : empty).reduce(
      (next, cell) => toggleNote(next, { cell, digit }),
      view,
    )
  }
  if (kind === 'center') return inCenter(state, toggle)
  return toggle(kind === 'auto' ? withAutoNotes(state, empty) : state)
}

function paint(state: SudokuState, cells: readonly number[], color: number): SudokuState {
  const next = cells.every((cell) => state.colors[cell] === color) ? 0 : color
  return cells.reduce((painted, cell) => write(painted, 'colors', cell, next), state)
}

function erase(state: SudokuState, cells: readonly number[]): SudokuState {
  const own = cells.filter((cell) => !state.puzzle.cells[cell])
  const clear = (from: SudokuState, layer: Layer) =>
    own.reduce((next, cell) => write(next, layer, cell, 0), from)
  const clearNotes = (view: SudokuState) => (['notes', 'struck', 'insisted'] as const).reduce(clear, view)
  const hasNotes = (cell: number) =>
    visibleNotes(state, cell) || state.struck[cell] || visibleNotes(centerView(state), cell)
  if (own.some((cell) => state.values[cell])) return clear(state, 'values')
  return own.some(hasNotes) ? inCenter(clearNotes(state), clearNotes) : paint(state, cells, 0)
}

function fillNotes(state: SudokuState): SudokuState {
  const notes = state.notes.map((old, cell) => (state.values[cell] ? old : fullNotes(state, cell)))
  return notes.every((mask, cell) => mask === state.notes[cell]) ? state : { ...state, notes }
}

function isWellFormed({ size }: Sudoku, move: SudokuMove): boolean {
  const isCell = (cell: number) => isIntegerIn(cell, 0, size * size - 1)
  const areCells = (cells: readonly number[]) =>
    Array.isArray(cells) && new Set(cells.filter(isCell)).size === cells.length
  const isCandidate = (candidate: Candidate) =>
    isCell(candidate?.cell) && isIntegerIn(candidate.digit, 1, size)
  if (move?.type === 'enter' || move?.type === 'note') return isCandidate(move)
  if (move?.type === 'erase') return isCell(move.cell)
  if (move?.type === 'strike') return Array.isArray(move.candidates) && move.candidates.every(isCandidate)
  if (move?.type === 'note-cells')
    return areCells(move.cells) && isIntegerIn(move.digit, 1, size) && NOTE_KINDS.includes(move.kind)
  if (move?.type === 'color-cells') return areCells(move.cells) && isIntegerIn(move.color, 0, COLOR_COUNT)
  if (move?.type === 'erase-cells') return areCells(move.cells)
  return move?.type === 'fill-notes'
}

function clashes({ puzzle, values }: SudokuState, cell: number): boolean {
  return geometryOf(puzzle).peers[cell].some((peer) => values[peer] === values[cell])
}

/** The cells of the cages that are broken. */
const faultedCells = ({ puzzle, values }: SudokuState): number[] =>
  violationsIn({ ...puzzle, cells: values }).flatMap(({ cells }) => cells)

type SudokuRules = Rules<Sudoku & { solution?: readonly number[] }, SudokuState, SudokuMove>

/** Any full board that breaks no rule wins, so a puzzle with several solutions accepts each of them. */
export const sudokuRules: SudokuRules = {
  start(given) {
    const puzzle = checkSudoku(given)
    const none = puzzle.cells.map(() => 0)
    return {
      puzzle,
      solution: given.solution,
      values: puzzle.cells,
      notes: none,
      struck: none,
      insisted: none,
      center: { notes: none, insisted: none },
      colors: none,
      ...(puzzle.cages && { allowed: digitsBySums(puzzle) }),
    }
  },

  apply(state, move) {
    if (!isWellFormed(state.puzzle, move)) {
      throw new PuzzleError('invalid-move', 'The move has an unknown type, or a cell or digit off the board.')
    }
    if (move.type === 'fill-notes') return fillNotes(state)
    if (move.type === 'strike') return move.candidates.reduce(strike, state)
    if (move.type === 'note-cells') return noteCells(state, move)
    if (move.type === 'color-cells') return paint(state, move.cells, move.color)
    if (move.type === 'erase-cells') return erase(state, move.cells)
    if (state.puzzle.cells[move.cell]) return state
    if (move.type === 'enter') return write(state, 'values', move.cell, move.digit)
    if (move.type === 'erase') return erase(state, [move.cell])
    return state.values[move.cell] ? state : toggleNote(state, move)
  },

  isSolved: (state) =>
    !state.values.includes(0) &&
    !state.values.some((_, cell) => clashes(state, cell)) &&
    faultedCells(state).length === 0,

  continues: (move) => !!move.continues,
  prepares: (move) => !!move.prepares,

  isMistake(state, move) {
    if (move.type !== 'enter') return false
    if (state.solution) return state.solution[move.cell] !== move.digit
    return clashes(state, move.cell) || faultedCells(state).includes(move.cell)
  },
}

/** The notes that show in a cell, in ascending order. */
export function notesAt(state: SudokuState, cell: number): number[] {
  return digitsIn(visibleNotes(state, cell))
}

/**
 * The share of the blanks that hold an entry without a clash, from 0 to 1. It never looks at the solution:
 * a bar that did would tell a racer which guesses are right.
 */
export function sudokuCompletion(state: SudokuState): number {
  const { puzzle, values } = state
  const faulted = faultedCells(state)
  const { peers } = geometryOf(puzzle)
  let blanks = 0
  let fitting = 0
  // A plain loop, since the race server runs this for every move.
  for (let cell = 0; cell < values.length; cell++) {
    if (puzzle.cells[cell]) continue
    const digit = values[cell]
    blanks++
    if (digit > 0 && !peers[cell].some((peer) => values[peer] === digit) && !faulted.includes(cell)) fitting++
  }
  return fitting / blanks
}
