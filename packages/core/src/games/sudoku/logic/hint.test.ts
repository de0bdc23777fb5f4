import { describe, expect, it } from 'vitest'
import { createRandom, randomBelow, shuffle } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import { quickOr } from '../../../testing/sweep.js'
import type { Sudoku } from '../model/puzzle.js'
import { PLAIN_VARIANTS, type SudokuSize } from '../model/variants.js'
import { findConflicts } from '../solver/solve.js'
import {
  advance,
  classic,
  makePuzzle,
  openDigits,
  plainSolutions,
  type Position,
} from '../testing/puzzles.js'
import { explainSudoku } from './explain.js'
import { findHint, type SudokuHint } from './hint.js'

function follow(position: Position, hint: Exclude<SudokuHint, { kind: 'solved' }>): Position {
  const { board, eliminated } = position
  if (hint.kind === 'step') return advance(position, hint.step)
  if (hint.kind === 'cell') return advance(position, { placements: [hint], eliminations: [] })
  if (hint.kind === 'wrong-entry') {
    return advance(position, { placements: hint.cells.map((cell) => ({ cell, digit: 0 })), eliminations: [] })
  }
  const restored = hint.candidates.map(({ cell, digit }) => `${cell} ${digit}`)
  return { board, eliminated: eliminated.filter(({ cell, digit }) => !restored.includes(`${cell} ${digit}`)) }
}

/** Follows hints to the end, and returns their kinds. */
function finish(puzzle: Sudoku, start: Position): string[] {
  const kinds = []
  let position = start
  while (kinds.length < puzzle.size ** 3) {
    const hint = findHint(puzzle, { values: position.board.cells, eliminated: position.eliminated })
    if (hint.kind === 'solved') break
    kinds.push(hint.kind)
    position = follow(position, hint)
  }
  expect(position.board.cells).not.toContain(0)
  expect(findConflicts(position.board)).toEqual([])
  return kinds
}

/** Enters and strikes digits at random. */
function scribble(puzzle: Sudoku, seed: number, entries: number, strikes: number): Position {
  const random = createRandom(seed)
  const blanks = shuffle(range(puzzle.cells.length), random).filter((cell) => !puzzle.cells[cell])
  const candidateIn = (cell: number) => ({ cell, digit: 1 + randomBelow(random, puzzle.size) })
  const eliminations = range(strikes).map(() => candidateIn(blanks[randomBelow(random, blanks.length)]))
  return advance(
    { board: puzzle, eliminated: [] },
    { placements: blanks.slice(0, entries).map(candidateIn), eliminations },
  )
}

describe('findHint', () => {
  const { puzzle, solution } = classic('hint')
  const cell = puzzle.cells.findIndex((_, at) => openDigits(puzzle, at).length > 1)
  const rightNote = { cell, digit: solution[cell] }
  const withEntry = (digit: number) => puzzle.cells.map((given, at) => (at === cell ? digit : given))

  it('gives the easiest step, and changes nothing', () => {
    const position = Object.freeze({
      values: Object.freeze([...puzzle.cells]),
      eliminated: Object.freeze([]),
    })
    const hint = { kind: 'step', step: explainSudoku(puzzle).steps[0] }
    expect(findHint(puzzle, position)).toEqual(hint)
    expect(findHint(puzzle)).toEqual(hint)
  })

  it('points first at a wrong entry that clashes with nothing', () => {
    const values = withEntry(openDigits(puzzle, cell).filter((digit) => digit !== solution[cell])[0])
    const last = puzzle.cells.lastIndexOf(0)
    expect(findConflicts({ ...puzzle, cells: values })).toEqual([])
    const eliminated = [{ cell: last, digit: solution[last] }]
    expect(findHint(puzzle, { values, eliminated })).toEqual({ kind: 'wrong-entry', cells: [cell] })
  })

  it('points at a wrongly struck note, unless its cell has been filled since', () => {
    const eliminated = [rightNote, rightNote]
    expect(findHint(puzzle, { eliminated })).toEqual({ kind: 'wrong-note', candidates: [rightNote] })
    expect(findHint(puzzle, { eliminated, values: withEntry(solution[cell]) }).kind).toBe('step')
  })

  it('knows a solved board', () => {
    expect(findHint(puzzle, { values: solution })).toEqual({ kind: 'solved' })
  })

  it('refuses a board that is not of this puzzle, and a puzzle with no solution', () => {
    const codeOf = (code: string) => expect.objectContaining({ code })
    expect(() => findHint(puzzle, { values: solution.map(() => 0) })).toThrow(codeOf('invalid-option'))
    expect(() => findHint(puzzle, { values: solution.slice(1) })).toThrow(codeOf('wrong-cell-count'))
    expect(() => findHint(puzzle, { values: withEntry(10) })).toThrow(codeOf('invalid-puzzle'))
    expect(() => findHint('11'.padEnd(81, '.'))).toThrow(codeOf('no-solution'))
  })

  describe.each(PLAIN_VARIANTS)('on %s boards', (variant) => {
    it.each(quickOr<SudokuSize[]>([4, 6], [4, 6, 9, 12]))(
      'leads from a mess to a solved board at size %i',
      (size) => {
        const board = makePuzzle({ size, variant }, 'mess').puzzle
        const kinds = finish(board, scribble(board, size, size, 4 * size))
        expect(kinds.slice(0, 2)).toEqual(['wrong-entry', 'wrong-note'])
        expect(new Set(kinds.slice(2))).toEqual(new Set(['step']))
      },
    )

    it('leads to a solved board from an empty puzzle', () => {
      const size = quickOr<SudokuSize>(6, 9)
      const empty = { size, variant, cells: new Array<number>(size * size).fill(0) }
      expect(finish(empty, scribble(empty, 1, 6, quickOr(20, 100)))).toContain('cell')
    })

    it('finds a mistake among several solutions exactly when none is left', () => {
      const empty = { size: 4, variant, cells: new Array<number>(16).fill(0) } as const
      const solutions = plainSolutions(empty, Infinity)
      const kinds = new Set<string>()
      for (const seed of range(50)) {
        const position = scribble(empty, seed, seed % 4, seed % 25)
        const values = position.board.cells
        const eliminated = position.eliminated.filter((struck) => !values[struck.cell])
        const open = solutions.filter((digits) => values.every((value, at) => !value || value === digits[at]))
        const spared = open.filter((digits) =>
          eliminated.every((struck) => digits[struck.cell] !== struck.digit),
        )
        const { kind } = findHint(empty, { values, eliminated })
        expect(kind === 'wrong-entry').toBe(open.length === 0)
        expect(kind === 'wrong-note').toBe(open.length > 0 && spared.length === 0)
        kinds.add(kind)
        if (seed < quickOr(5, 50)) finish(empty, position)
      }
      expect([...kinds]).toEqual(expect.arrayContaining(['wrong-entry', 'wrong-note', 'cell']))
    })
  })
})
