import {
  invalidPuzzle,
  placeName,
  readNumbers,
  readPairs,
  writeGrid,
  type Pair,
  type PuzzleForm,
} from '../../kit.js'

export interface BalancePuzzle {
  size: number
  /** 1 for a circle, 2 for a diamond, and 0 for an empty cell. */
  cells: number[]
  /** Neighbours with `=` between them, and those with `×`. */
  same: Pair[]
  differ: Pair[]
}

export const opposite = (value: number): number => 3 - value

export const balanceForm: PuzzleForm<BalancePuzzle> = {
  sizes: [4, 8],
  read(fields, size) {
    if (size % 2)
      throw invalidPuzzle('size', `A line of ${size} cells cannot be half one symbol and half the other.`)
    const cells = readNumbers('cells', fields.cells, { size, max: 2 })
    const [same, differ] = ['same', 'differ'].map((field) => readPairs(field, fields[field], size))
    const both = same.find((pair) => differ.some((other) => String(other) === String(pair)))
    if (both)
      throw invalidPuzzle(
        'differ',
        `The cells at ${both.map((cell) => placeName(cell, size)).join(' and ')} have both signs.`,
      )
    return { size, cells, same, differ }
  },
  lists: ['same', 'differ'],
  fromText({ size, cells, pairs }) {
    const stray = cells.findIndex((cell) => !/^[.012]$/.test(cell))
    if (stray >= 0)
      throw invalidPuzzle('cells', `The cell at ${placeName(stray, size)} must be 1, 2 or a dot.`)
    // Other programs write the two symbols as 0 and 1.
    if (cells.includes('0') && cells.includes('.'))
      throw invalidPuzzle('cells', 'The text has both 0 and dots. Write the symbols as 1 and 2.')
    return { cells: cells.map((cell) => Number(cell) || 0), ...pairs }
  },
  format: ({ size, cells, same, differ }) =>
    writeGrid({ size, cells: cells.map((value) => String(value || '.')), pairs: { same, differ } }),
}
