import { describe, expect, it } from 'vitest'
import { GAMES } from '../games/index.js'
import { checkResult, createSession, dailyPuzzle, slidingGame, solveSudoku, sudokuGame } from '../index.js'

const DATE = '2030-01-15'

function winningMoves(game, puzzle) {
  if (game.movesToWin) return game.movesToWin(game.rules.start(puzzle), 'fast')
  const { solution } = solveSudoku(puzzle)
  return puzzle.cells.flatMap((given, cell) => (given ? [] : { type: 'enter', cell, digit: solution[cell] }))
}

/** A win with one move every `pace` milliseconds. The Vue package's tests have the payloads of real cards. */
function winOf(game, puzzle, fields = {}, pace = 2000) {
  const log = winningMoves(game, puzzle).map((move, index) => ({
    type: 'move',
    move,
    at: (index + 1) * pace,
  }))
  const { state } = createSession(game.rules, puzzle, { log })
  const figures = {
    elapsed: log.at(-1).at,
    moves: game.countMoves?.(state) ?? log.length,
    hints: 0,
    mistakes: 0,
  }
  return { game: game.name, id: 'a1', outcome: 'won', puzzle, log, assisted: false, ...figures, ...fields }
}

function dailyWin(game, settings = game.dailySettings(DATE), pace?) {
  return winOf(
    game,
    dailyPuzzle(game, DATE, settings),
    { daily: DATE, difficulty: settings.difficulty },
    pace,
  )
}

const timed = (ending, at) => ({
  ...ending,
  elapsed: at,
  log: ending.log.map((action) => ({ ...action, at })),
})

function verdictOn(ending, options?) {
  try {
    return checkResult(ending, options).outcome
  } catch ({ code, details }) {
    return code === 'invalid-result' ? details.reason : code
  }
}

describe.each(GAMES)('a daily win of $name', (game) => {
  const win = dailyWin(game)

  it('gives its figures', () => {
    const { id, outcome, difficulty, daily, elapsed, moves, hints, mistakes, assisted } = win
    expect(checkResult(win, { game: game.name, date: DATE, settings: game.dailySettings(DATE) })).toEqual({
      ...{ id, game: game.name, outcome, difficulty, daily, elapsed, moves, hints, mistakes, assisted },
      ...game.category(win.puzzle),
    })
  })

  it.each([
    ['no time', timed(win, 0), 'impossible-time'],
    ['a millisecond a move', dailyWin(game, undefined, 1), 'impossible-time'],
    ['a year', timed(win, 365 * 86_400_000), 'impossible-time'],
    ['1e300', timed(win, 1e300), 'malformed'],
    ['another date', { ...win, daily: '2030-01-22' }, 'wrong-puzzle'],
    ['another level', { ...win, difficulty: 'master' }, 'wrong-puzzle'],
    ['another level, as no daily', { ...win, daily: null, difficulty: 'master' }, 'wrong-level'],
    ['a shorter time than its log’s', { ...win, elapsed: win.elapsed - 1 }, 'wrong-figure'],
    ['fewer moves', { ...win, moves: win.moves - 1 }, 'wrong-figure'],
    ['a hidden hint', { ...win, log: [{ type: 'hint', at: 0 }, ...win.log] }, 'wrong-figure'],
    ['a hint but no help', { ...win, hints: 1, log: [{ type: 'hint', at: 0 }, ...win.log] }, 'wrong-figure'],
    ['no last move', { ...win, log: win.log.slice(0, -1) }, 'wrong-outcome'],
    ['a move after the end', { ...win, log: [...win.log, win.log.at(-1)] }, 'invalid-move'],
    ['an unknown action', { ...win, log: [{ type: 'Move', at: 0 }] }, 'malformed'],
    ['a loss', { ...win, outcome: 'lost' }, 'wrong-outcome'],
  ])('is refused with %s', (_, ending, reason) => {
    expect(verdictOn(ending)).toBe(reason)
  })
})

describe('a result', () => {
  const MASTER = { size: 9, difficulty: 'master' }
  const master = dailyWin(sudokuGame, MASTER)
  const oneBlank = { ...master.puzzle, cells: solveSudoku(master.puzzle).solution.with(0, 0) }

  it('is no master Sudoku in a second, or with one blank', () => {
    expect(verdictOn(master)).toBe('won')
    expect(verdictOn(dailyWin(sudokuGame, MASTER, 18))).toBe('impossible-time')
    expect(verdictOn(winOf(sudokuGame, oneBlank, { daily: DATE, difficulty: 'master' }))).toBe('wrong-puzzle')
    for (const difficulty of ['master', 'easy'])
      expect(verdictOn(winOf(sudokuGame, oneBlank, { difficulty }))).toBe('wrong-level')
  })

  it('may be a sliding puzzle at fifty tiles a second', () => {
    expect(verdictOn(dailyWin(slidingGame, { size: 4 }, 20))).toBe('won')
  })

  it.each([
    [{ game: 'stars' }, 'wrong-game'],
    [{ date: '2030-01-16' }, 'wrong-date'],
    [{ settings: { size: 6 } }, 'wrong-settings'],
    [{ settings: { difficulty: 'easy' } }, 'wrong-settings'],
    [{ settings: { variant: 'killer' } }, 'wrong-settings'],
    [{ puzzle: oneBlank }, 'wrong-puzzle'],
    [{ game: 'chess' }, 'invalid-option'],
    [{ settings: { size: 7 } }, 'invalid-option'],
  ])('is held to %j', (options, reason) => {
    expect(verdictOn(master, options)).toBe(reason)
  })

  it('may be of the host’s own daily puzzle, which is still held to its level', () => {
    const own = winOf(sudokuGame, oneBlank, { daily: DATE, difficulty: 'beginner' })
    const puzzle = sudokuGame.format(oneBlank)
    expect(verdictOn(own, { puzzle, date: DATE })).toBe('won')
    expect(verdictOn({ ...own, difficulty: 'hard' }, { puzzle })).toBe('wrong-level')
  })

  it('is of a game that is known', () => {
    const own = { ...slidingGame, name: 'own', rules: { ...slidingGame.rules } }
    const win = dailyWin(own)
    expect(verdictOn(win)).toBe('unknown-game')
    expect(verdictOn(win, { games: [own] })).toBe('won')
    expect(verdictOn(timed(win, 0), { games: [own] })).toBe('impossible-time')
  })

  it('is lost only on a mistake, judged in either way', () => {
    const [{ move }] = master.log
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => digit !== move.digit)
    const loss = (digit) => {
      const log = [{ type: 'move', move: { ...move, digit }, at: 0 }]
      return { ...master, outcome: 'lost', log, elapsed: 0, moves: 1, mistakes: 1 }
    }
    expect(digits.map((digit) => verdictOn(loss(digit)))).toEqual(digits.map(() => 'lost'))
    expect(verdictOn(loss(move.digit))).toBe('wrong-outcome')
  })

  it.each([
    ['actions', { log: Array(30_001).fill({ type: 'hint', at: 0 }) }],
    [
      'values',
      { log: [{ type: 'move', at: 0, move: { type: 'erase-cells', cells: Array(300_000).fill(0) } }] },
    ],
    [
      'notes from hints',
      { log: Array(2001).fill({ type: 'move', at: 0, move: { type: 'strike', candidates: [] } }) },
    ],
    ['levels of nesting', { puzzle: JSON.parse('['.repeat(50) + ']'.repeat(50)) }],
  ])('has a limit of %s', (what, fields) => {
    expect(() => checkResult({ ...master, ...fields })).toThrow(
      expect.objectContaining({ code: 'input-too-large', message: expect.stringContaining(what) }),
    )
  })
})
