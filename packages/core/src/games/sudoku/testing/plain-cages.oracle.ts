// A plain solver for jigsaws and killers, which shares no code with the real ones and knows no rule of 45. It lists
// every way to fill each cage, drops the ways that cannot be, and tries those of the cage that has the fewest left.

import type { Sudoku } from '../model/puzzle.js'

interface Piece {
  cells: readonly number[]
  ways: number[][]
}

function housesOf({ size, regions, cells }: Sudoku): number[][] {
  const width = size === 4 ? 2 : 3
  const row = (cell: number) => Math.floor(cell / size)
  const column = (cell: number) => cell % size
  const box = (cell: number) =>
    regions?.[cell] ??
    Math.floor((row(cell) * width) / size) * (size / width) + Math.floor(column(cell) / width)
  return [row, column, box].flatMap((houseOf) =>
    Array.from({ length: size }, (_, house) => [...cells.keys()].filter((cell) => houseOf(cell) === house)),
  )
}

/** Whether a full board keeps the clues and every rule. */
export function obeysRules(puzzle: Sudoku, board: readonly number[]): boolean {
  const { size, cells, cages = [] } = puzzle
  const differ = (group: readonly number[]) => new Set(group.map((cell) => board[cell])).size === group.length
  const total = (group: readonly number[]) => group.reduce((sum, cell) => sum + board[cell], 0)
  return (
    cells.every((clue, cell) => board[cell] >= 1 && board[cell] <= size && (!clue || clue === board[cell])) &&
    housesOf(puzzle).every(differ) &&
    cages.every((cage) => differ(cage.cells) && (cage.sum === null || total(cage.cells) === cage.sum))
  )
}

/** Every list of so many different digits that has this sum. */
export function waysToAdd(length: number, sum: number, size: number): number[][] {
  if (length === 0) return sum === 0 ? [[]] : []
  return Array.from({ length: Math.min(size, sum) }, (_, at) => at + 1).flatMap((digit) =>
    waysToAdd(length - 1, sum - digit, size).flatMap((way) => (way.includes(digit) ? [] : [[...way, digit]])),
  )
}

/** Up to `limit` solutions. */
export function solvePlainly(puzzle: Sudoku, limit: number): number[][] {
  const { size, cells, cages = [] } = puzzle
  const digits = Array.from({ length: size }, (_, at) => at + 1)
  const houses = housesOf(puzzle)
  const groups = [...houses, ...cages.map((cage) => cage.cells)]
  const seen = cells.map((_, cell) =>
    groups.flatMap((group) => (group.includes(cell) ? group.filter((other) => other !== cell) : [])),
  )
  const solutions: number[][] = []

  /** Each cell's digits as bits, by the pieces' ways and by singles. Nothing, if a house has no place for one. */
  function optionsOf(pieces: Piece[]): number[] | undefined {
    const options = cells.map(() => -1)
    for (const piece of pieces) {
      piece.cells.forEach(
        (cell, at) => (options[cell] &= piece.ways.reduce((all, way) => all | (1 << way[at]), 0)),
      )
    }
    options.forEach((own, cell) => own & (own - 1) || seen[cell].forEach((other) => (options[other] &= ~own)))
    for (const house of houses) {
      for (const digit of digits) {
        const places = house.filter((cell) => options[cell] & (1 << digit))
        if (places.length === 0) return undefined
        if (places.length === 1) options[places[0]] = 1 << digit
      }
    }
    return options
  }

  function search(pieces: Piece[]): void {
    const options = optionsOf(pieces)
    if (!options || solutions.length === limit) return
    const left = pieces.map((piece) => ({
      cells: piece.cells,
      ways: piece.ways.filter((way) => way.every((digit, at) => options[piece.cells[at]] & (1 << digit))),
    }))
    if (left.some(({ ways }) => ways.length === 0)) return
    if (left.some(({ ways }, at) => ways.length < pieces[at].ways.length)) return search(left)
    const narrowness = ({ cells: { length }, ways }: Piece) => Math.log(ways.length) / length
    const [open] = left.filter(({ ways }) => ways.length > 1).sort((a, b) => narrowness(a) - narrowness(b))
    if (!open) return void solutions.push(options.map((own) => Math.log2(own)))
    for (const way of open.ways)
      search(left.map((piece) => (piece === open ? { ...open, ways: [way] } : piece)))
  }

  search([
    ...cages.flatMap(({ sum, cells: own }) =>
      sum === null ? [] : { cells: own, ways: waysToAdd(own.length, sum, size) },
    ),
    ...cells.map((clue, cell) => ({ cells: [cell], ways: (clue ? [clue] : digits).map((digit) => [digit]) })),
  ])
  return solutions
}
