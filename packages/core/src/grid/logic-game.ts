import { paceMoves, type Thought } from '../game/bot.js'
import type { GameDefinition, With } from '../game/definition.js'
import { PuzzleError } from '../game/errors.js'
import type { BotStrength } from '../game/opponents.js'
import { checkObject, invalidOption } from '../game/options.js'
import { checkSeed, createRandom, type Random } from '../game/random.js'
import type { Rules } from '../game/rules.js'
import { parseSettings, type Pickable } from '../game/settings.js'
import { climb, type Ladder, type Level } from './ladder.js'
import { readPuzzle, type PuzzleForm } from './read-puzzle.js'

export type LogicSettings = With<Pickable<{ difficulty: Level; size: number }>, 'dailySettings'>

/** What to tell a player who is stuck, and the moves that follow from it. */
export type Hint<Reason, Move> = { moves: Move[] } & (
  | { type: 'mistake'; cells: number[] }
  | { type: 'step'; reason: Reason; level: Level }
  /** No technique helps, so it gives away a part of the solution. */
  | { type: 'answer'; cells: number[] }
)

/** What is particular to one logic puzzle. A state holds its puzzle. */
interface LogicParts<Puzzle, State, Move, Solution, Position, Step, Reason> extends LogicSettings {
  name: string
  rules: Rules<Puzzle, State, Move>
  completion(state: State): number
  parseMove(value: unknown): Move
  /** Whether a move is one that only a hint makes. */
  isHintMove?(move: Move): boolean
  form: PuzzleForm<Puzzle>
  /** No solution, the only one, or any two. */
  findSolutions(puzzle: Puzzle): Solution[]
  ladder: Ladder<Puzzle, Position, Step>
  /** One try at a puzzle. It is kept if the ladder solves it, and needs just that level. */
  draft(size: number, level: Level, random: Random): Puzzle | undefined
  hint(state: State, solution: Solution): Hint<Reason, Move>
  /** The moves from any state to the solution. */
  movesTo(state: State, solution: Solution): Move[]
  /** How long a typical player takes over a hint's worth of easy work. */
  secondsPerStep: number
}

type Definition<Puzzle, State, Move> = With<
  GameDefinition<{ difficulty: Level; size: number }, Puzzle, State, Move>,
  'dailySettings' | 'checkSolvable' | 'format' | 'movesToWin' | 'playBot'
>

/** A game whose puzzles have one solution, which can be reasoned out. A puzzle may be given as text. */
export interface LogicGame<Puzzle, State, Move, Solution, Step, Reason> extends Definition<
  Puzzle,
  State,
  Move
> {
  /** When there are several solutions, `solution` is one of them. */
  solve(puzzle: Puzzle | string): { status: 'unique' | 'multiple' | 'none'; solution: Solution | null }
  /** A puzzle that is beyond the techniques is hard, and not `solved`. */
  grade(puzzle: Puzzle | string): { difficulty: Level; solved: boolean }
  explain(puzzle: Puzzle | string): { steps: Step[]; solved: boolean }
  /** Throws for a state that is solved. */
  hint(state: State): Hint<Reason, Move>
}

const REQUIRED = [
  'name',
  'settings',
  'rules',
  'completion',
  'parseMove',
  'form',
  'findSolutions',
  'ladder',
  'draft',
  'hint',
  'movesTo',
  'secondsPerStep',
]

/** Far more than any offered size and level takes. */
const MOST_DRAFTS = 5000

/** The thought that a step takes, where an easy one takes 1. */
const EFFORT: Record<Level, number> = { easy: 1, medium: 2.5, hard: 5 }
/** The bot's time, as a share of a typical player's. */
const PACE: Record<BotStrength, number> = { easy: 1.8, medium: 1, hard: 0.5 }

/** Makes a whole definition out of a game's rules, solver and techniques. */
export function defineLogicGame<
  Puzzle extends { size: number },
  State extends { puzzle: Puzzle },
  Move,
  Solution,
  Position,
  Step,
  Reason,
>(
  parts: LogicParts<Puzzle, State, Move, Solution, Position, Step, Reason>,
): LogicGame<Puzzle, State, Move, Solution, Step, Reason> {
  for (const part of REQUIRED)
    if (Object(parts)[part] == null) throw invalidOption(part, undefined, 'a part of the game')
  const { name, settings, offers, dailySettings, rules, completion, parseMove, form, ladder } = parts
  const parsePuzzle = (value: unknown) => readPuzzle(form, value)

  function solutionOf(puzzle: Puzzle): Solution {
    const solutions = parts.findSolutions(puzzle)
    if (solutions.length === 0) throw new PuzzleError('no-solution', 'The puzzle has no solution.')
    if (solutions.length > 1) throw new PuzzleError('multiple-solutions', 'The puzzle has several solutions.')
    return solutions[0]
  }

  /** Techniques take it for granted that there is one solution. */
  function reasonThrough(given: Puzzle | string) {
    const puzzle = parsePuzzle(given)
    solutionOf(puzzle)
    return climb(ladder, ladder.start(puzzle))
  }

  /** The bot follows the hints, and thinks longer about the harder ones. */
  function thoughtsOn(puzzle: Puzzle): Thought<Move>[] {
    const solution = solutionOf(puzzle)
    const thoughts: Thought<Move>[] = []
    for (let state = rules.start(puzzle); !rules.isSolved(state);) {
      const hint = parts.hint(state, solution)
      const effort = EFFORT[hint.type === 'step' ? hint.level : 'hard'] / hint.moves.length
      const before = state
      for (const move of hint.moves) state = rules.apply(state, move)
      if (state === before) throw new PuzzleError('search-limit', `A hint of ${name} changed nothing.`)
      thoughts.push(...hint.moves.map((move) => ({ move, effort })))
    }
    return thoughts
  }

  return {
    ...{ name, settings, offers, dailySettings, rules, completion, parseMove, parsePuzzle },
    category: ({ size }) => ({ rows: size, cols: size }),
    race: { forbids: parts.isHintMove },
    format: (puzzle) => form.format(parsePuzzle(puzzle)),
    checkSolvable: (puzzle) => void solutionOf(puzzle),

    generate(options = {}) {
      checkObject('options', options)
      const { size, difficulty } = parseSettings(parts, options)
      if (offers && !offers({ size, difficulty }))
        throw new PuzzleError('unavailable-level', `There is no ${difficulty} puzzle at ${size}×${size}.`)
      const { seed } = options
      checkSeed(seed)
      // With the same numbers, a day's easy puzzle would give away the solution of its hard one.
      const random = createRandom(seed === undefined ? seed : `${name} ${size} ${difficulty} ${seed}`)
      for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
        const puzzle = parts.draft(size, difficulty, random)
        const needs = puzzle && climb(ladder, ladder.start(puzzle), difficulty)
        if (needs?.solved && needs.level === difficulty) return parsePuzzle(puzzle)
      }
      throw new PuzzleError('search-limit', `No ${difficulty} puzzle was found at ${size}×${size}.`)
    },

    solve(puzzle) {
      const solutions = parts.findSolutions(parsePuzzle(puzzle))
      const status = solutions.length > 1 ? 'multiple' : solutions.length > 0 ? 'unique' : 'none'
      return { status, solution: solutions[0] ?? null }
    },
    grade(puzzle) {
      const { level, solved } = reasonThrough(puzzle)
      return { difficulty: solved ? level : 'hard', solved }
    },
    explain(puzzle) {
      const { steps, solved } = reasonThrough(puzzle)
      return { steps, solved }
    },

    hint(state) {
      if (rules.isSolved(state)) throw new PuzzleError('already-solved', 'The puzzle is already solved.')
      return parts.hint(state, solutionOf(state.puzzle))
    },
    movesToWin: (state) => parts.movesTo(state, solutionOf(state.puzzle)),
    playBot(puzzle, strength) {
      const thoughts = thoughtsOn(puzzle)
      const seconds = thoughts.reduce((sum, { effort }) => sum + effort, 0) * parts.secondsPerStep
      const random = createRandom(`bot:${strength}:${form.format(puzzle)}`)
      return paceMoves(thoughts, seconds * PACE[strength] * 1000, random)
    },
  }
}
