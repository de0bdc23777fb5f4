import { describe, expect, it } from 'vitest'
import { addDays } from './game/days.js'
import { range } from './game/range.js'
import { GAMES } from './games/index.js'
import { dailyPuzzle, estimateSolveTime, slidingGame, solveSliding, sudokuGame } from './index.js'
import { readPinned } from './testing/pinned-seeds.js'

// A backend and its pages may run different releases. Changing one of these needs a line in the changelog.
it.each(readPinned('daily-puzzles'))(
  'keeps the daily puzzle of %j',
  ({ game: name, date, hub, ...settings }, pinned) => {
    const game = GAMES.find((one) => one.name === name)
    expect(game.format(dailyPuzzle(game, date, hub ? game.dailySettings(date) : settings))).toBe(pinned)
  },
)

describe('the hub’s puzzles', () => {
  /** The mean over twenty weeks, for Monday, Wednesday and Friday. */
  const effortOf = (game, measure) =>
    [0, 2, 4].map((weekday) => {
      const dates = range(20).map((week) => addDays('2030-01-07', 7 * week + weekday))
      return (
        dates.reduce((sum, date) => sum + measure(dailyPuzzle(game, date, game.dailySettings(date))), 0) / 20
      )
    })

  it('grow from Monday to Friday, and stay short', () => {
    const seconds = effortOf(sudokuGame, (puzzle) => estimateSolveTime(puzzle))
    const moves = effortOf(slidingGame, (puzzle) => solveSliding(puzzle, { effort: 'fast' }).moves.length)
    for (const [monday, wednesday, friday] of [seconds, moves])
      expect(monday < wednesday && wednesday < friday).toBe(true)
    expect(seconds[2]).toBeLessThan(180)
  })
})

it.each([
  [['sudoku', '2030-01-15'], 'game cannot be "sudoku"'],
  [[sudokuGame, '2030-02-29'], 'date cannot be "2030-02-29"'],
  [[sudokuGame, '2030-1-5'], 'date cannot be "2030-1-5"'],
  [[sudokuGame, new Date()], 'date cannot be {…}'],
  [[sudokuGame, '2030-01-15', { size: 5 }], 'size cannot be 5'],
])('names what is wrong in call %#', (given, words) => expect(() => dailyPuzzle(...given)).toThrow(words))
