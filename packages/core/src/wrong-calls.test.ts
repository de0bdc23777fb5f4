import { describe, expect, it } from 'vitest'
import * as core from './index.js'

const { PuzzleError, slidingRules, sudokuRules } = core
const SUDOKU = core.parseSudokus('..34341221434321')[0]
const BOARD = core.parseSliding('1 2 3/4 5 6/0 7 8')
const KILLER = {
  ...SUDOKU,
  variant: 'killer',
  regions: [...'0011001122332233'].map(Number),
  cages: [{ sum: 3, cells: [0, 1] }],
}
const MOVE = { type: 'enter', cell: 0, digit: 1 }
const LOG = [{ type: 'move', move: 7, at: 0 }]
const ENDING = {
  ...{ game: 'sliding', id: 'a', outcome: 'won', puzzle: BOARD, difficulty: undefined, daily: undefined },
  ...{ elapsed: 900, moves: 2, hints: 0, mistakes: 0, assisted: false },
  log: [...LOG, { type: 'move', move: 8, at: 900 }],
}
const SHAPE = { size: 4, variant: 'classic', symmetry: 'none' }

/** A right call of every function. */
const CALLS = {
  availableDifficulties: [SHAPE],
  availableTechniques: [SHAPE],
  checkRecordStore: [core.createMemoryStore()],
  checkResult: [
    ENDING,
    { game: 'sliding', date: undefined, settings: { size: 3 }, puzzle: BOARD, games: [] },
  ],
  countInversions: [BOARD],
  countSolutions: [SUDOKU, 2],
  createHttpStore: ['/api', { token: 'abc', headers: {}, request: undefined, isSuccess: undefined }],
  createMemoryStore: [],
  createSession: [slidingRules, BOARD, { now: () => 0, maxMistakes: 1, log: LOG }],
  dailyPuzzle: [core.sudokuGame, '2030-01-15', { size: 4, difficulty: 'easy' }],
  estimateSolveTime: [SUDOKU],
  explainSudoku: [SUDOKU],
  findConflicts: [KILLER],
  findHint: [SUDOKU, { values: SUDOKU.cells, eliminated: [{ cell: 0, digit: 2 }] }],
  findSteps: [SUDOKU, 'full-house', { eliminated: [{ cell: 0, digit: 2 }] }],
  formatSliding: [BOARD],
  formatSlidingMoves: [[7], BOARD],
  formatSudoku: [SUDOKU, 'grid'],
  generateSliding: [{ rows: 2, cols: 2, seed: 1 }],
  generateSudoku: [{ ...SHAPE, difficulty: 'easy', blanks: undefined, technique: undefined, seed: 1 }],
  gradeSudoku: [SUDOKU],
  isSolvable: [BOARD],
  notesAt: [sudokuRules.start(SUDOKU), 0],
  centerNotesAt: [sudokuRules.start(SUDOKU), 0],
  parseSliding: ['1 2/3 0', { rows: 2, cols: 2 }],
  parseSlidingMoves: ['L', BOARD],
  parseSudokus: ['..34341221434321'],
  replay: [slidingRules, BOARD, LOG],
  solveSliding: [BOARD, { effort: 'fast' }],
  solveSudoku: [SUDOKU],
}

const WRONG = [
  ...[undefined, null, true, 0, -1, 1.5, NaN, Infinity, 7n, '', 'word', Symbol('symbol')],
  ...[{}, Object.create(null), [], [null], [[]], Array(4), new Map(), new Date(0), () => {}],
]

/** The value with itself, or any one part of it, replaced by a wrong one. Of a list, only the first item. */
function spoiled(value: unknown): unknown[] {
  if (Array.isArray(value)) return [...WRONG, ...spoiled(value[0]).map((item) => [item, ...value.slice(1)])]
  if (Object(value) !== value || typeof value === 'function') return WRONG
  // A function of the caller's own may throw whatever it likes.
  const parts = Object.entries(value).flatMap(([key, part]) =>
    spoiled(part)
      .filter((wrong) => typeof wrong !== 'function')
      .map((wrong) => ({ ...value, [key]: wrong })),
  )
  return [...WRONG, ...parts]
}

async function otherErrors(call: (...given: unknown[]) => unknown, right: unknown[]): Promise<unknown[]> {
  const found = []
  for (const [index, argument] of right.entries()) {
    for (const wrong of spoiled(argument)) {
      try {
        await call(...right.with(index, wrong))
      } catch (error) {
        if (!(error instanceof PuzzleError)) found.push(`argument ${index + 1}: ${error}`)
      }
    }
  }
  return [...new Set(found)]
}

describe('a wrong call', () => {
  it('is tried on every function', () => {
    const functions = Object.keys(core).filter((name) => typeof core[name] === 'function')
    expect([...Object.keys(CALLS), 'PuzzleError'].sort()).toEqual(functions.sort())
  })

  it.each(Object.entries(CALLS))('of %s throws nothing but a PuzzleError', async (name, right) => {
    await core[name](...right)
    expect(await otherErrors(core[name], right)).toEqual([])
  })

  it.each([
    ['sliding', slidingRules, BOARD, 7],
    ['Sudoku', sudokuRules, SUDOKU, MOVE],
    ['killer', sudokuRules, KILLER, MOVE],
  ])('of a %s session throws nothing but a PuzzleError', async (_, rules, puzzle, move) => {
    const session = () => core.createSession(rules, puzzle)
    expect(await otherErrors(rules.start, [puzzle])).toEqual([])
    expect(await otherErrors((intent) => session().act(intent), [{ type: 'move', move }])).toEqual([])
    expect(await otherErrors((action) => session().append(action), [{ type: 'move', move }])).toEqual([])
  })

  it.each([
    ['generateSliding', [null], 'options'],
    ['generateSliding', [3], 'options'],
    ['availableDifficulties', ['latin'], 'options'],
    ['availableTechniques', [{ symmetry: 'sideways' }], 'symmetry'],
    ['solveSliding', [BOARD, 'best'], 'options'],
    ['notesAt', [CALLS.notesAt[0], 16], 'cell'],
    ['replay', [slidingRules, BOARD, 'L2'], 'log'],
  ])('of %s names the argument, and gives no answer to another question', (name, given, option) => {
    expect(() => core[name](...given)).toThrow(
      expect.objectContaining({ code: 'invalid-option', details: expect.objectContaining({ option }) }),
    )
  })

  it('is not what `map` makes, which passes an index', () => {
    expect(['1 2/3 0', '1 2/0 3'].map(core.parseSliding).map(core.solveSliding)).toMatchObject([
      { moves: [] },
      { moves: [3] },
    ])
  })
})
