// A player has only a line, so a hint looks for the reason of its very next step. Only if there is no short
// one does it turn to the rest of the board, and it then leaves what it finds there as a note.

import { distanceBetween, range, type Hint, type Level, type Pair } from '../../kit.js'
import type { Failure } from './consequences.js'
import { mostHelpfulTrial, type Question, type Trial } from './helpful-trial.js'
import { piecesOf, SHORT_TRIAL } from './ladder.js'
import { edgeOf, ON, pairOf, setPieces, startPosition, type Position } from './position.js'
import { disprove, groundworkFor, type Groundwork } from './proof.js'
import { hasPair, waysFrom } from './puzzle.js'
import { endOf, type PathMove, type PathState, type Pieces } from './rules.js'

/** Why the line goes on as it does. */
export type PathReason =
  /** Its end has one way left; the next cell has only two; or an earlier hint has noted the piece. */
  | { type: 'only-way' | 'two-ways' | 'noted'; next: number }
  /** Each of these pieces passes a cell that has no side to spare. */
  | { type: 'certain'; pieces: Pieces }
  /** With the `supposed` piece on or off, `forced` would follow, and fail at `cells`. It `leadsOn` if the line then has one way. */
  | {
      type: 'trial'
      supposed: Pieces
      forced: Pieces
      fault: Failure['fault']
      cells: number[]
      leadsOn: boolean
    }

type PathHint = Hint<PathReason, PathMove>

/** A drawing of more pieces and crosses than this is hard to follow. */
const MOST_PIECES = 5

const drawOn = (state: PathState, cells: number[]): PathMove[] => [
  { type: 'draw', from: endOf(state), cells },
]
const piecesAlong = (cells: readonly number[]) => cells.slice(1).map((cell, at): Pair => [cells[at], cell])

function countRight({ line }: PathState, solution: number[]): number {
  const wrong = line.findIndex((cell, index) => cell !== solution[index])
  return wrong < 0 ? line.length : wrong
}

/** The cells beside one that the line could still come from or go to. */
function waysLeft(state: PathState, cell: number): number[] {
  const isFree = (next: number) => next === endOf(state) || !state.line.includes(next)
  return waysFrom(state.puzzle, cell).filter((next) => isFree(next) && !hasPair(state.notes.off, cell, next))
}

/** Where the line can go without breaking a rule at once. */
function exitsOf(state: PathState): number[] {
  const { puzzle, line } = state
  const ahead = puzzle.waypoints.filter((cell) => !line.includes(cell))
  const isDue = (cell: number) =>
    cell === ahead[0] && (ahead.length > 1 || line.length === puzzle.size ** 2 - 1)
  return waysLeft(state, endOf(state)).filter((cell) => !ahead.includes(cell) || isDue(cell))
}

function plainReason(state: PathState, next: number): PathReason | undefined {
  if (exitsOf(state).length === 1) return { type: 'only-way', next }
  if (hasPair(state.notes.on, endOf(state), next)) return { type: 'noted', next }
  return waysLeft(state, next).length === 2 ? { type: 'two-ways', next } : undefined
}

/** The next cell, and those after it that leave no choice either. */
function runFrom(state: PathState, solution: number[]): number[] {
  let count = state.line.length + 1
  for (; count < solution.length; count++) {
    const reason = plainReason({ ...state, line: solution.slice(0, count) }, solution[count])
    if (reason?.type !== 'only-way' && reason?.type !== 'noted') break
  }
  return solution.slice(state.line.length, count)
}

const sizeOf = ({ proof: { forced } }: Trial) => forced.on.length + forced.off.length

function hintOfTrial(
  state: PathState,
  solution: number[],
  { edge, value, proof }: Trial,
  level: Level,
): PathHint {
  const { size } = state.puzzle
  const { failure, forced } = proof
  const supposed = piecesOf(edge, value, size)
  const cells = failure.edge === undefined ? [failure.cell] : [...pairOf(failure.edge, size)]
  const exits = exitsOf(state)
  const leadsOn = exits.length === 2 && exits.some((exit) => hasPair(supposed.on, endOf(state), exit))
  return {
    type: 'step',
    level,
    reason: { type: 'trial', supposed, forced, fault: failure.fault, cells, leadsOn },
    moves: leadsOn
      ? drawOn(state, runFrom(state, solution))
      : [{ type: 'note', on: supposed.off, off: supposed.on }],
  }
}

function trialsOf(position: Position, edges: number[]): Trial[] {
  const trials = edges.flatMap((edge) => {
    const proof = disprove(position, edge, ON)
    return proof ? { edge, value: ON, proof } : []
  })
  return trials.sort((one, other) => sizeOf(one) - sizeOf(other))
}

/** The first small part of a reason that is too long to show at once. */
function hintOfGroundwork(
  state: PathState,
  solution: number[],
  position: Position,
  { pieces, badJoin }: Groundwork,
): PathHint | undefined {
  if (pieces.length === 0) {
    const [trial] = trialsOf(position, badJoin === undefined ? [] : [badJoin])
    return trial && hintOfTrial(state, solution, trial, 'easy')
  }
  const shown = { on: pieces.slice(0, MOST_PIECES), off: [] }
  const moves: PathMove[] = [{ type: 'note', ...shown }]
  if (hasPair(shown.on, endOf(state), solution[state.line.length])) {
    const noted = { ...state, notes: { ...state.notes, on: [...state.notes.on, ...shown.on] } }
    moves.push({ type: 'draw', from: endOf(state), cells: runFrom(noted, solution), continues: true })
  }
  return { type: 'step', level: 'easy', reason: { type: 'certain', pieces: shown }, moves }
}

/** For a step that has no reason at the line's very end. The plain rules come before any real trial. */
function widerHint(
  state: PathState,
  solution: number[],
  position: Position,
  question: Question,
): PathHint | undefined {
  const { end, next, wrongExits } = question
  const { size } = position
  const nearestFirst = range(size * size).sort(
    (one, other) => distanceBetween(one, end, size) - distanceBetween(other, end, size),
  )
  const plain = groundworkFor(position, edgeOf(end, next), nearestFirst)
  if (plain) {
    const [trial] = trialsOf(position, wrongExits)
    if (trial && sizeOf(trial) <= MOST_PIECES) return hintOfTrial(state, solution, trial, 'easy')
    return hintOfGroundwork(state, solution, position, plain)
  }
  const trial = mostHelpfulTrial(position, question)
  if (!trial) return undefined
  const { length, groundwork } = trial.proof
  const first =
    sizeOf(trial) > MOST_PIECES ? hintOfGroundwork(state, solution, position, groundwork) : undefined
  return first ?? hintOfTrial(state, solution, trial, length > SHORT_TRIAL ? 'hard' : 'medium')
}

export function pathHint(given: PathState, solution: number[]): PathHint {
  const right = countRight(given, solution)
  if (right < given.line.length)
    return {
      type: 'mistake',
      cells: [given.line[right]],
      moves: [{ type: 'draw', from: solution[right - 1], cells: [] }],
    }

  const used = new Set(piecesAlong(solution).map((pair) => edgeOf(...pair)))
  // Hints leave only true notes, but a log may come from anywhere.
  const isUsed = (pair: Pair) => used.has(edgeOf(...pair))
  const notes = { on: given.notes.on.filter(isUsed), off: given.notes.off.filter((pair) => !isUsed(pair)) }
  const state = { ...given, notes }
  const [end, next] = [endOf(state), solution[right]]
  const reason = plainReason(state, next)
  if (reason) return { type: 'step', level: 'easy', reason, moves: drawOn(state, runFrom(state, solution)) }

  const position = startPosition(state.puzzle)
  setPieces(position, { on: [...piecesAlong(state.line), ...notes.on], off: notes.off })
  const wrongExits = exitsOf(state).flatMap((exit) => (exit === next ? [] : edgeOf(end, exit)))
  const wider = widerHint(state, solution, position, { end, next, wrongExits, used })
  return wider ?? { type: 'answer', cells: [next], moves: drawOn(state, [next]) }
}

export function movesToPath(state: PathState, solution: number[]): PathMove[] {
  const rest = solution.slice(countRight(state, solution) - 1)
  return piecesAlong(rest).map(([from, cell]) => ({ type: 'draw', from, cells: [cell] }))
}
