import { expect, it } from 'vitest'
import { GAMES } from './games/index.js'
import { dailyPuzzle, sudokuGame } from './index.js'
import { readPinned } from './testing/pinned-seeds.js'

// A backend and its pages may run different releases. Changing one of these needs a line in the changelog.
it.each(readPinned('daily-puzzles'))(
  'keeps the daily puzzle of %j',
  ({ game: name, date, hub, ...settings }, pinned) => {
    const game = GAMES.find((one) => one.name === name)
    expect(game.format(dailyPuzzle(game, date, hub ? game.dailySettings(date) : settings))).toBe(pinned)
  },
)

it.each([
  [['sudoku', '2030-01-15'], 'game cannot be "sudoku"'],
  [[sudokuGame, '2030-02-29'], 'date cannot be "2030-02-29"'],
  [[sudokuGame, '2030-1-5'], 'date cannot be "2030-1-5"'],
  [[sudokuGame, new Date()], 'date cannot be {…}'],
  [[sudokuGame, '2030-01-15', { size: 5 }], 'size cannot be 5'],
])('names what is wrong in call %#', (given, words) => expect(() => dailyPuzzle(...given)).toThrow(words))
