// A few givens in a symmetric pattern come first. Signs are then put where the techniques get stuck, and every
// clue that turns out to be needless is taken away again.

import { climb, neighboursOf, pick, range, shuffle, type Level, type Pair, type Random } from '../../kit.js'
import { balanceLadder } from './ladder.js'
import type { BalancePuzzle } from './puzzle.js'
import { findFillings } from './solver.js'

/** How many cells in a hundred are given at first. */
const GIVEN: Record<Level, number> = { easy: 28, medium: 20, hard: 18 }

const PLAIN = ['pair', 'gap', 'same', 'differ', 'count']

/** One clever step among thirty plain ones would not make a puzzle feel any harder. */
function earnsLevel(puzzle: BalancePuzzle, level: Level): boolean {
  const { steps } = climb(balanceLadder, balanceLadder.start(puzzle), level)
  const clever = steps.filter(({ technique }) => !PLAIN.includes(technique)).length
  return clever >= { easy: 0, medium: puzzle.size / 2 - 1, hard: puzzle.size / 2 }[level]
}

export function draftBalance(size: number, level: Level, random: Random): BalancePuzzle | undefined {
  const all = range(size * size)
  const [solution] = findFillings({ size, cells: all.map(() => 0), same: [], differ: [] }, 1, random)
  /** Each stands for a cell of the upper half, and its twin across the middle. */
  let twins = shuffle(range(all.length / 2), random).slice(0, Math.round((all.length * GIVEN[level]) / 200))
  let signs: Pair[] = []

  const puzzleOf = (someTwins = twins, someSigns = signs): BalancePuzzle => ({
    size,
    cells: solution.map((value, cell) =>
      someTwins.includes(Math.min(cell, all.length - 1 - cell)) ? value : 0,
    ),
    same: someSigns.filter(([one, other]) => solution[one] === solution[other]),
    differ: someSigns.filter(([one, other]) => solution[one] !== solution[other]),
  })
  const isSolvable = (puzzle: BalancePuzzle) =>
    climb(balanceLadder, balanceLadder.start(puzzle), level).solved

  // What is known stays known, so each sign only takes the solving on from where it stuck.
  for (let { cells } = puzzleOf(); ;) {
    const position = balanceLadder.start({ ...puzzleOf(), cells })
    if (climb(balanceLadder, position, level).solved) break
    cells = position.values
    const cell = pick(
      all.filter((one) => !position.values[one]),
      random,
    )
    const other = pick(neighboursOf(cell, size), random)
    const pair: Pair = cell < other ? [cell, other] : [other, cell]
    if (!signs.some((sign) => String(sign) === String(pair))) signs.push(pair)
  }

  for (const sign of shuffle([...signs], random)) {
    const fewer = signs.filter((other) => other !== sign)
    if (isSolvable(puzzleOf(twins, fewer))) signs = fewer
  }
  for (const twin of twins) {
    const fewer = twins.filter((other) => other !== twin)
    if (isSolvable(puzzleOf(fewer))) twins = fewer
  }
  const puzzle = puzzleOf()
  const hasBothSigns = puzzle.same.length > 0 && puzzle.differ.length > 0
  return hasBothSigns && signs.length <= all.length / 3 && earnsLevel(puzzle, level) ? puzzle : undefined
}
