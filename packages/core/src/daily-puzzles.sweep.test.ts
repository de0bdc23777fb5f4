import { describe, expect, it } from 'vitest'
import { addDays } from './game/days.js'
import { range } from './game/range.js'
import { dailyPuzzle, estimateSolveTime, slidingGame, solveSliding, sudokuGame } from './index.js'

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
