import { distanceBetween, invalidMove, isCell, type Pair, type Rules } from '../../kit.js'
import { hasPair, pathForm, waysFrom, type PathPuzzle } from './puzzle.js'

/** Pieces between neighbouring cells that the line must use, and that it cannot. */
export interface Pieces {
  on: Pair[]
  off: Pair[]
}

export interface PathState {
  puzzle: PathPuzzle
  /** The player's line. It always has the first number. */
  line: readonly number[]
  /** What hints have found away from the line's end. */
  notes: Pieces
}

export type PathMove =
  /** Cuts the line back to `from`, and goes on through `cells` as far as it can. */
  { type: 'draw'; from: number; cells: number[]; continues?: boolean } | ({ type: 'note' } & Pieces)

export const endOf = ({ line }: Pick<PathState, 'line'>): number => line[line.length - 1]

/** A line never crosses a wall or itself, and stops at the last number. It may meet the others out of order. */
export function canStep(puzzle: PathPuzzle, line: readonly number[], to: number): boolean {
  const from = endOf({ line })
  return from !== puzzle.waypoints.at(-1) && !line.includes(to) && waysFrom(puzzle, from).includes(to)
}

/** The first number that the line meets out of turn: where on the line that is, and which number was due. */
export function outOfTurn({ puzzle, line }: PathState): { index: number; due: number } | undefined {
  const met = line.filter((cell) => puzzle.waypoints.includes(cell))
  const turn = met.findIndex((cell, index) => cell !== puzzle.waypoints[index])
  return turn < 0 ? undefined : { index: line.indexOf(met[turn]), due: turn + 1 }
}

function listOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): Item[] | undefined {
  const isShort = Array.isArray(value) && value.length <= 2 * pathForm.sizes[1] ** 2
  return isShort && [...value].every(isItem) ? [...value] : undefined
}

const isAnyCell = (item: unknown) => isCell(item)
const isPair = (item: unknown): item is Pair => listOf(item, isAnyCell)?.length === 2

export function parsePathMove(value: unknown): PathMove {
  const move = Object(value)
  const [cells, on, off] = [listOf(move.cells, isAnyCell), listOf(move.on, isPair), listOf(move.off, isPair)]
  if (move.type === 'note' && on && off) return { type: 'note', on, off }
  if (move.type !== 'draw' || !isCell(move.from) || !cells) throw invalidMove(value)
  return { type: 'draw', from: move.from, cells, ...(move.continues === true && { continues: true }) }
}

function draw(state: PathState, from: number, cells: number[]): PathState {
  if (!state.line.includes(from)) return state
  const line = state.line.slice(0, state.line.indexOf(from) + 1)
  for (const cell of cells) {
    if (!canStep(state.puzzle, line, cell)) break
    line.push(cell)
  }
  return String(line) === String(state.line) ? state : { ...state, line }
}

function note(state: PathState, pieces: Pieces): PathState {
  const { on, off } = state.notes
  const isNew = ([one, other]: Pair) => !hasPair([...on, ...off], one, other)
  const notes = { on: [...on, ...pieces.on.filter(isNew)], off: [...off, ...pieces.off.filter(isNew)] }
  return notes.on.length === on.length && notes.off.length === off.length ? state : { ...state, notes }
}

export const pathRules: Rules<PathPuzzle, PathState, PathMove> = {
  start: (puzzle) => ({ puzzle, line: puzzle.waypoints.slice(0, 1), notes: { on: [], off: [] } }),
  apply(state, given) {
    const move = parsePathMove(given)
    const { size } = state.puzzle
    const areOnBoard = (cells: readonly number[]) => cells.every((cell) => isCell(cell, size))
    const isPiece = (pair: Pair) => areOnBoard(pair) && distanceBetween(...pair, size) === 1
    if (move.type === 'draw' && areOnBoard([move.from, ...move.cells]))
      return draw(state, move.from, move.cells)
    if (move.type === 'note' && [...move.on, ...move.off].every(isPiece)) return note(state, move)
    throw invalidMove(given)
  },
  isSolved: (state) => state.line.length === state.puzzle.size ** 2 && !outOfTurn(state),
  continues: (move) => move.type === 'draw' && !!move.continues,
}

export const pathCompletion = ({ puzzle, line }: PathState): number =>
  (line.length - 1) / (puzzle.size ** 2 - 1)
