import {
  invalidPuzzle,
  isConnected,
  placeName,
  range,
  readNumbers,
  writeGrid,
  type PuzzleForm,
} from '../../kit.js'

export interface StarsPuzzle {
  size: number
  /** For each cell, the number of its region, from 0. */
  regions: number[]
}

export const cellsOfRegion = ({ size, regions }: StarsPuzzle, region: number): number[] =>
  range(size * size).filter((cell) => regions[cell] === region)

function checkRegions(puzzle: StarsPuzzle, count: number): void {
  const { size } = puzzle
  if (count !== size)
    throw invalidPuzzle('regions', `A ${size}×${size} board needs ${size} regions, and this has ${count}.`)
  const split = range(size)
    .map((region) => cellsOfRegion(puzzle, region))
    .find((cells) => !isConnected(cells, size))
  if (split)
    throw invalidPuzzle('regions', `The region at ${placeName(split[0], size)} is in several pieces.`)
}

export const starsForm: PuzzleForm<StarsPuzzle> = {
  sizes: [4, 10],
  read(fields, size) {
    const puzzle = { size, regions: readNumbers('regions', fields.regions, { size, max: size - 1 }) }
    checkRegions(puzzle, new Set(puzzle.regions).size)
    return puzzle
  },
  /** Each region has a letter or a number of its own. */
  fromText({ size, cells }) {
    const stray = cells.findIndex((cell) => !/^([a-z]|\d\d?)$/.test(cell))
    if (stray >= 0)
      throw invalidPuzzle(
        'regions',
        `The cell at ${placeName(stray, size)} needs its region’s letter or number.`,
      )
    const names = [...new Set(cells)].sort((one, other) => parseInt(one, 36) - parseInt(other, 36))
    const puzzle = { size, regions: cells.map((cell) => names.indexOf(cell)) }
    checkRegions(puzzle, names.length)
    return puzzle
  },
  format: ({ size, regions }) => writeGrid({ size, cells: regions.map((region) => 'ABCDEFGHIJ'[region]) }),
}
