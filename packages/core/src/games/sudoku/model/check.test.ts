import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { checkSudoku } from './check.js'
import { geometryOf } from './geometry.js'
import { checkGrid, type Sudoku } from './puzzle.js'

const cells = range(16).fill(0)
const REGIONS = [...'0001021122313233'].map(Number)
const killer = (...cages: unknown[]) => ({ size: 4, variant: 'killer', cells, cages })
const jigsaw = (regions: unknown) => ({ size: 4, variant: 'jigsaw', cells, regions })
const check = (input: unknown) => checkSudoku(input as Sudoku)

function refusal(input: unknown) {
  try {
    return check(input)
  } catch (error) {
    return error
  }
}

describe('a malformed puzzle', () => {
  it.each([
    [killer({ sum: 3, cells: [0, 5, 0] }), 'r1c1, r2c2 lists r1c1 twice', [0, 5]],
    [killer({ sum: 3, cells: [4, 16] }), 'r2c1 lists the cell 16', [4]],
    [killer({ sum: 3, cells: [4, '5'] }), 'r2c1 lists the cell "5"', [4]],
    [killer({ sum: null, cells: range(5) }), 'r1c4, r2c1 has 5 cells', range(5)],
    [
      killer({ sum: 8, cells: [1, 2] }),
      'r1c2, r1c3 has the sum 8, but its digits can only add up to 3–7',
      [1, 2],
    ],
    [killer({ sum: 2, cells: [1, 2] }), 'the sum 2', [1, 2]],
    [killer({ sum: '5', cells: [1, 2] }), 'the sum "5"', [1, 2]],
    [killer({ sum: 3, cells: [0, 1] }, { sum: 3, cells: [] }), 'Cage 2', []],
    [jigsaw(REGIONS.with(3, 0)), 'r1c1, r1c2, r1c3, r1c4, r2c1 has 5 cells', range(5)],
    [jigsaw(REGIONS.map((region) => region + 1)), 'is 4, but regions run from 0 to 3', [10, 12, 14, 15]],
    [jigsaw(REGIONS.with(5, NaN)), 'r2c2 is NaN', [5]],
  ])('is refused with its cells named: %#', (input, words, faulty) => {
    expect(refusal(input)).toMatchObject({
      code: 'invalid-puzzle',
      message: expect.stringContaining(words),
      details: { cells: faulty },
    })
  })

  it.each([
    [jigsaw(undefined), 'invalid-puzzle', 'regions'],
    [jigsaw(REGIONS.slice(1)), 'invalid-puzzle', 'regions'],
    [{ ...killer(), cages: undefined }, 'invalid-puzzle', 'cages'],
    [{ ...killer({ sum: 3, cells: [0, 1] }), variant: 'classic' }, 'invalid-puzzle', 'cages'],
    [{ ...jigsaw(REGIONS), variant: 'diagonal' }, 'invalid-puzzle', 'regions'],
    [{ ...jigsaw(REGIONS), cages: [{ sum: 3, cells: [0, 1] }] }, 'invalid-puzzle', 'cages'],
    [{ ...killer(), size: 12, cells: range(144).fill(0) }, 'invalid-option', 'size'],
    [killer(...range(201).map(() => ({ sum: 1, cells: [0] }))), 'input-too-large', 'cages'],
  ])('is refused with its field named, and never played under other rules: %#', (input, code, option) => {
    expect(refusal(input)).toMatchObject({ code, details: { option } })
  })
})

it('is refused by the check that knows no constraints', () => {
  expect(() => checkGrid(killer() as Sudoku)).toThrow(expect.objectContaining({ code: 'invalid-option' }))
})

describe('what is compiled', () => {
  const withSum = (sum: number, cell = 0) => killer({ sum, cells: [cell, 15] })

  it('has regions for boxes, and the cells of a cage for peers', () => {
    const { units, peers } = geometryOf(check({ ...withSum(3), regions: REGIONS }))
    expect(units.at(-3)).toEqual({ unit: 'box', index: 1, cells: [3, 6, 7, 11] })
    expect(peers[0].toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 8, 12, 15])
  })

  it('is shared by equal puzzles, until many others have come', () => {
    const first = geometryOf(check(withSum(3)))
    expect(geometryOf(check(withSum(3)))).toBe(first)
    for (const cell of range(10)) for (const sum of [4, 5]) check(withSum(sum, cell))
    expect(geometryOf(check(withSum(3)))).not.toBe(first)
  })

  it('follows a caller who changes their cages in place', () => {
    const cage = { sum: 3, cells: [0, 15] }
    const input = killer(cage)
    const before = check(input)
    cage.cells[1] = 14
    expect(geometryOf(check(input)).peers[0].at(-1)).toBe(14)
    expect(before.cages).toEqual([{ sum: 3, cells: [0, 15] }])
  })
})
