import { invalidMove, isCell, type Rules } from '../../kit.js'
import { areaOf, boxOfCell, holds, isSameBox, overlap, type Box } from './boxes.js'
import { hasArea, hasShape, type Clue, type RectanglesPuzzle } from './puzzle.js'

/** What a hint has found out about the rectangle of one clue: that it holds a box, or is not that box. */
export interface Note {
  clue: number
  box: Box
  is: 'within' | 'wrong'
}

export interface RectanglesState {
  puzzle: RectanglesPuzzle
  /** The player's rectangles, which never overlap. */
  boxes: readonly Box[]
  notes: readonly Note[]
}

export type RectanglesMove =
  /** Both take away the rectangles that the box overlaps. */
  { type: 'draw' | 'erase'; box: Box; continues?: boolean } | ({ type: 'note' } & Note)

export const cluesIn = ({ size, clues }: RectanglesPuzzle, box: Box): Clue[] =>
  clues.filter(({ cell }) => holds(box, boxOfCell(cell, size)))

/** The first rule that a rectangle breaks, if any. */
export function faultOf(
  puzzle: RectanglesPuzzle,
  box: Box,
): 'no-clue' | 'clues' | 'area' | 'shape' | undefined {
  const [clue, another] = cluesIn(puzzle, box)
  if (!clue) return 'no-clue'
  if (another) return 'clues'
  if (!hasArea(clue, box)) return 'area'
  return hasShape(clue, box) ? undefined : 'shape'
}

export function parseRectanglesMove(value: unknown): RectanglesMove {
  const { type, box: given, continues, clue, is } = Object(value)
  const isBox = Array.isArray(given) && given.length === 4 && [...given].every((part) => isCell(part))
  if (!isBox || !given[2] || !given[3]) throw invalidMove(value)
  const box: Box = [given[0], given[1], given[2], given[3]]
  if (type === 'draw' || type === 'erase') return { type, box, ...(continues === true && { continues }) }
  if (type === 'note' && isCell(clue) && (is === 'within' || is === 'wrong')) return { type, clue, box, is }
  throw invalidMove(value)
}

/** The share of the board that lies in rectangles that suit their clues. */
export const rectanglesCompletion = ({ puzzle, boxes }: RectanglesState): number =>
  boxes.reduce((sum, box) => sum + (faultOf(puzzle, box) ? 0 : areaOf(box)), 0) / puzzle.size ** 2

export const rectanglesRules: Rules<RectanglesPuzzle, RectanglesState, RectanglesMove> = {
  start: (puzzle) => ({ puzzle, boxes: [], notes: [] }),
  apply(state, given) {
    const move = parseRectanglesMove(given)
    const { puzzle, boxes, notes } = state
    const { box } = move
    if (!holds([0, 0, puzzle.size, puzzle.size], box)) throw invalidMove(given)
    if (move.type === 'note') {
      const { clue, is } = move
      if (clue >= puzzle.clues.length) throw invalidMove(given)
      const isKnown = notes.some((note) => note.clue === clue && note.is === is && isSameBox(note.box, box))
      return isKnown ? state : { ...state, notes: [...notes, { clue, box, is }] }
    }
    const kept = boxes.filter((other) => !overlap(other, box))
    if (move.type === 'erase') return kept.length === boxes.length ? state : { ...state, boxes: kept }
    return boxes.some((other) => isSameBox(other, box)) ? state : { ...state, boxes: [...kept, box] }
  },
  isSolved: (state) => rectanglesCompletion(state) === 1,
  continues: (move) => move.type !== 'note' && !!move.continues,
}
