import { expect, it } from 'vitest'
import { range } from '../game/range.js'
import { presetsOf } from '../game/settings.js'
import { GAMES } from '../games/index.js'
import { checkResult, gradeSudoku } from '../index.js'

const CASES = GAMES.flatMap((game) => presetsOf(game).map((settings) => [game.name, settings, game]))
const REVEALED = { id: 'a', outcome: 'revealed', log: [{ type: 'reveal', at: 0 }], assisted: false }
const FIGURES = { elapsed: 0, moves: 0, hints: 0, mistakes: 0 }

it.each(CASES)('takes a generated %s at the level that it was made for: %j', (name, settings, game) => {
  const { difficulty } = settings
  // The first two levels overlap in a few puzzles, and are quick to make.
  for (const seed of range(difficulty === 'easy' ? 25 : settings.size > 9 ? 1 : 4)) {
    const puzzle = game.generate({ ...settings, seed })
    expect(checkResult({ ...REVEALED, ...FIGURES, game: name, puzzle, difficulty }).difficulty).toBe(
      difficulty,
    )
    // A puzzle that a host gives has its graded level instead.
    const graded = name === 'sudoku' && gradeSudoku(puzzle).difficulty
    if (graded)
      expect(
        checkResult({ ...REVEALED, ...FIGURES, game: name, puzzle, difficulty: graded }).difficulty,
      ).toBe(graded)
  }
})
