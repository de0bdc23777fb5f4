// A player can only draw whole rectangles, so what a hint finds short of one stays on the board as a note.

import type { Hint, Level } from '../../kit.js'
import { around, cellsOfBox, holds, isSameBox, type Box } from './boxes.js'
import { rectanglesLadder, type RectanglesStep } from './ladder.js'
import { addNote, place, startPosition, type Position } from './position.js'
import type { RectanglesMove, RectanglesState } from './rules.js'

export type RectanglesReason = RectanglesStep & {
  /** The clue's rectangle, if the step leaves only one. */
  settled?: Box
}

const isAmong = (boxes: readonly Box[], box: Box) => boxes.some((other) => isSameBox(other, box))

function positionOf({ puzzle, boxes, notes }: RectanglesState, solution: Box[]): Position {
  const position = startPosition(puzzle)
  for (const { clue, box, is } of notes) {
    // Hints leave only true notes, but a log may come from anywhere.
    if (is === 'wrong' && !isSameBox(solution[clue], box)) addNote(position, { clue, box, is })
    if (is === 'within' && holds(solution[clue], box))
      addNote(position, { clue, box: around(position.held[clue], box), is })
  }
  solution.forEach((box, clue) => isAmong(boxes, box) && place(position, clue, box))
  return position
}

/** The easiest step that gives a whole rectangle, or else the easiest of all. The hardest technique is a last resort. */
function mostUsefulStep(position: Position): { reason: RectanglesReason; level: Level } | undefined {
  const found: { reason: RectanglesReason; level: Level }[] = []
  for (const { level, find } of rectanglesLadder.techniques) {
    const step = level === 'hard' && found.length > 0 ? undefined : find(position)
    if (!step) continue
    const after = { ...position, fits: [...position.fits], held: [...position.held], isPlaced: [] }
    rectanglesLadder.apply(after, step)
    const [settled, another] = after.fits[step.clue]
    if (!another) return { level, reason: { ...step, settled } }
    found.push({ level, reason: step })
  }
  return found[0]
}

export function rectanglesHint(
  state: RectanglesState,
  solution: Box[],
): Hint<RectanglesReason, RectanglesMove> {
  const { size, clues } = state.puzzle
  const wrong = state.boxes.filter((box) => !isAmong(solution, box))
  if (wrong.length > 0) {
    const moves = wrong.map((box, index): RectanglesMove => ({ type: 'erase', box, continues: index > 0 }))
    return { type: 'mistake', cells: wrong.flatMap((box) => cellsOfBox(box, size)), moves }
  }

  const position = positionOf(state, solution)
  const found = mostUsefulStep(position)
  if (!found) {
    const clue = position.isPlaced.indexOf(false)
    return { type: 'answer', cells: [clues[clue].cell], moves: [{ type: 'draw', box: solution[clue] }] }
  }
  const { technique, clue, box, settled } = found.reason
  const is = technique === 'strands' ? 'wrong' : 'within'
  return {
    type: 'step',
    ...found,
    moves: [settled ? { type: 'draw', box: settled } : { type: 'note', clue, box, is }],
  }
}

/** Each right rectangle takes away the wrong ones that it overlaps. */
export const movesToRectangles = ({ boxes }: RectanglesState, solution: Box[]): RectanglesMove[] =>
  solution.filter((box) => !isAmong(boxes, box)).map((box) => ({ type: 'draw', box }))
