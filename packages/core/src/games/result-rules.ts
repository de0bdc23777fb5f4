import type { GameDefinition } from '../game/definition.js'
import type { ResultRules } from '../game/result-rules.js'
import { balanceGame } from './balance/game.js'
import { pathGame } from './path/game.js'
import { rectanglesGame } from './rectangles/game.js'
import { slidingGame } from './sliding/game.js'
import { starsGame } from './stars/game.js'
import { sudokuGame } from './sudoku/game.js'
import { sudokuResultRules } from './sudoku/result-rules.js'

/** A tap or a key that has to be aimed. */
const TAP_MS = 50
/** A step of a movement that never stops, such as a drag. */
const SWEEP_MS = 10

const entry = <Puzzle, State>(
  { rules }: { rules: { start(puzzle: Puzzle): State } },
  resultRules: NoInfer<ResultRules<Puzzle, State>>,
): [object, ResultRules] => [rules, resultRules]

const RESULT_RULES = new Map([
  entry(sudokuGame, sudokuResultRules),
  // One sweep of the pointer slides a whole run of tiles.
  entry(slidingGame, { gestureMs: SWEEP_MS, gestures: ([{ runs }]) => runs }),
  entry(starsGame, { gestureMs: TAP_MS, gestures: ([{ puzzle }]) => puzzle.size }),
  // The first tap, which starts the clock, may draw a whole row.
  entry(pathGame, { gestureMs: SWEEP_MS, gestures: ([{ puzzle }]) => puzzle.size * (puzzle.size - 1) }),
  entry(balanceGame, {
    gestureMs: TAP_MS,
    gestures: ([{ puzzle }]) => puzzle.cells.filter((value) => !value).length,
  }),
  entry(rectanglesGame, { gestureMs: TAP_MS, gestures: ([{ boxes }]) => boxes.length }),
])

/** They go by a game's rules, since a host's own game may have any name. */
export const resultRulesOf = ({ rules }: GameDefinition): ResultRules | undefined => RESULT_RULES.get(rules)
