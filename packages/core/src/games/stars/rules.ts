import { columnOf, invalidMove, isCell, range, rowOf, type Rules } from '../../kit.js'
import { starsForm, type StarsPuzzle } from './puzzle.js'

const MARKS = ['empty', 'cross', 'star'] as const

export type StarsMark = (typeof MARKS)[number]

export interface StarsState {
  puzzle: StarsPuzzle
  marks: readonly StarsMark[]
}

/** Gives some cells a mark. */
export interface StarsMove {
  cells: number[]
  mark: StarsMark
  /** It is undone with the move before it. */
  continues?: boolean
}

type Clash = 'touch' | 'row' | 'column' | 'region'

/** Why two different cells cannot both hold a star, if they cannot. */
export function clashOf({ size, regions }: StarsPuzzle, one: number, other: number): Clash | undefined {
  const down = Math.abs(rowOf(one, size) - rowOf(other, size))
  const across = Math.abs(columnOf(one, size) - columnOf(other, size))
  if (one === other) return undefined
  if (down <= 1 && across <= 1) return 'touch'
  if (down === 0) return 'row'
  if (across === 0) return 'column'
  return regions[one] === regions[other] ? 'region' : undefined
}

export const starsIn = ({ marks }: StarsState): number[] =>
  range(marks.length).filter((cell) => marks[cell] === 'star')

/** For each cell, whether a star elsewhere leaves it no chance of one. */
export function ruledOutIn(state: StarsState): boolean[] {
  const stars = starsIn(state)
  return state.marks.map((_, cell) => stars.some((star) => clashOf(state.puzzle, star, cell)))
}

function countLawfulStars(state: StarsState): number {
  const ruledOut = ruledOutIn(state)
  return starsIn(state).filter((star) => !ruledOut[star]).length
}

export function parseStarsMove(value: unknown): StarsMove {
  const { cells, mark, continues } = Object(value)
  const isList = Array.isArray(cells) && cells.length <= starsForm.sizes[1] ** 2
  if (!isList || ![...cells].every((cell) => isCell(cell)) || !MARKS.includes(mark)) throw invalidMove(value)
  return { cells: [...cells], mark, ...(continues === true && { continues }) }
}

export const starsRules: Rules<StarsPuzzle, StarsState, StarsMove> = {
  start: (puzzle) => ({ puzzle, marks: puzzle.regions.map(() => 'empty') }),
  apply(state, move) {
    const { cells, mark } = parseStarsMove(move)
    if (!cells.every((cell) => isCell(cell, state.puzzle.size))) throw invalidMove(move)
    if (cells.every((cell) => state.marks[cell] === mark)) return state
    return { ...state, marks: state.marks.map((old, cell) => (cells.includes(cell) ? mark : old)) }
  },
  isSolved: (state) => [starsIn(state).length, countLawfulStars(state)].every((n) => n === state.puzzle.size),
  continues: (move) => !!move.continues,
}

/** Crossing out is progress too, though the stars count for most. */
const SHARE_OF_STARS = 0.7

export function starsCompletion(state: StarsState): number {
  const ruledOut = ruledOutIn(state)
  const settled = state.marks.filter((mark, cell) => mark !== 'empty' || ruledOut[cell]).length
  const stars = countLawfulStars(state) / state.puzzle.size
  return SHARE_OF_STARS * stars + (1 - SHARE_OF_STARS) * (settled / state.marks.length)
}
