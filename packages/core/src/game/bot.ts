import type { GameBasics } from './definition.js'
import { PuzzleError } from './errors.js'
import { percentOf, type BotStrength } from './opponents.js'
import { createRandom, type Random } from './random.js'
import { replay } from './replay.js'
import type { Action } from './rules.js'
import type { GameSettings } from './settings.js'

/** A move, and how much thought goes before it, in any unit. */
export interface Thought<Move> {
  move: Move
  effort: number
}

/** Slower than a hand, since a person makes more moves than a solver. */
export const MS_PER_MOVE: Record<BotStrength, number> = { easy: 3200, medium: 1600, hard: 750 }

/** How far a game's length may stray from the one asked for, either way. */
const FORM = 0.1

/** Spreads moves over about `duration` milliseconds, by their effort, and as unevenly as a person would. */
export function paceMoves<Move>(thoughts: Thought<Move>[], duration: number, random: Random): Action<Move>[] {
  let spent = 0
  const spentBy = thoughts.map(({ effort }) => (spent += effort * (0.5 + random())))
  const length = duration * (1 - FORM + 2 * FORM * random())
  return thoughts.map(({ move }, index) => ({
    type: 'move',
    move,
    at: Math.ceil((spentBy[index] / spent) * length),
  }))
}

/** The bot of a game that has none of its own. It gives each of the winning moves the same thought. */
export function playPlainBot<Move>(moves: Move[], strength: BotStrength): Action<Move>[] {
  const thoughts = moves.map((move) => ({ move, effort: 1 }))
  const random = createRandom(`bot:${strength}:${JSON.stringify(moves)}`)
  return paceMoves(thoughts, moves.length * MS_PER_MOVE[strength], random)
}

/**
 * Plays a bot's log by the rules, and keeps only its pace: the times at which it first reached 1%, 2%, …
 * and 100%, which is its win.
 */
export function milestonesOf<Puzzle, State, Move>(
  { rules, completion }: Pick<GameBasics<GameSettings, Puzzle, State, Move>, 'rules' | 'completion'>,
  puzzle: Puzzle,
  log: readonly Action<Move>[],
): number[] {
  const milestones: number[] = []
  for (const { at, state } of replay(rules, puzzle, log).slice(1)) {
    const percent = percentOf(completion(state, puzzle), rules.isSolved(state))
    while (milestones.length < percent) milestones.push(at)
  }
  if (milestones.length < 100) throw new PuzzleError('search-limit', 'The bot could not finish the puzzle.')
  return milestones
}
