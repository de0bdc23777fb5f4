// Writers of other programs' formats, which share no code with the readers.

import lzString from 'lz-string'
import { range } from '../../../game/range.js'
import type { Sudoku } from '../model/puzzle.js'
import { tableOf } from './samples.js'

const BOX_HEIGHTS: Record<number, number> = { 4: 2, 6: 2, 9: 3, 12: 3, 16: 4 }

const placeOf = (cell: number, size: number) => [Math.floor(cell / size), cell % size]

function groupsOf({ size, regions }: Sudoku): readonly number[] {
  const height = BOX_HEIGHTS[size]
  const boxOf = ([row, column]: number[]) =>
    Math.floor(row / height) * height + Math.floor((column * height) / size)
  return regions ?? range(size * size).map((cell) => boxOf(placeOf(cell, size)))
}

const regionLists = (puzzle: Sudoku) =>
  range(puzzle.size).map((region) => groupsOf(puzzle).flatMap((own, cell) => (own === region ? [cell] : [])))

const cageOfEach = ({ cells, cages = [] }: Sudoku) =>
  cells.map((_, cell) => cages.findIndex((cage) => cage.cells.includes(cell)))

const sumsOf = ({ cells, cages = [] }: Sudoku) =>
  cells.map((_, cell) => cages.find((cage) => cage.cells[0] === cell)?.sum ?? 0)

const letter = (run: number) => String.fromCharCode(96 + run)

const soloNumbers = (numbers: readonly number[]) =>
  numbers
    .map((number) => (number ? `<${number}>` : '.'))
    .join('')
    .replace(/\.{1,26}/g, (run) => letter(run.length))
    .replaceAll('><', '_')
    .replace(/[<>]/g, '')

function soloWalls(groups: readonly number[], size: number): string {
  const edges = (at: (line: number, step: number) => number) =>
    range(size).flatMap((line) =>
      range(size - 1).map((step) => groups[at(line, step)] === groups[at(line, step + 1)]),
    )
  const open = [...edges((row, step) => row * size + step), ...edges((column, step) => step * size + column)]
  const runs = open
    .map((isOpen) => (isOpen ? 'o' : '|'))
    .join('')
    .split('|')
  return runs.map(({ length }) => (length ? letter(length) : '_')).join('')
}

export function toSolo(puzzle: Sudoku): string {
  const { size, variant, cells, regions, cages } = puzzle
  const shape = regions ? `${size}j` : `${BOX_HEIGHTS[size]}x${size / BOX_HEIGHTS[size]}`
  const parts = [
    soloNumbers(cells),
    ...(regions ? [soloWalls(regions, size)] : []),
    ...(cages ? [soloWalls(cageOfEach(puzzle), size), soloNumbers(sumsOf(puzzle))] : []),
  ]
  return `${shape}${variant === 'diagonal' ? 'x' : ''}${cages ? 'k' : ''}:${parts}`
}

export function toFPuzzles(puzzle: Sudoku) {
  const { size, regions, cages } = puzzle
  const nameOf = (cell: number) =>
    `R${placeOf(cell, size)
      .map((index) => index + 1)
      .join('C')}`
  return {
    size,
    title: 'A “quoted” title',
    grid: tableOf(puzzle).map((row, at) =>
      row.map((value, column) => ({
        // A digit that is not given is the player's.
        ...(value ? { value, given: true } : column === at ? { value: 1 } : {}),
        region: regions?.[at * size + column],
      })),
    ),
    killercage: cages?.map(({ sum, cells }) => ({
      cells: cells.map(nameOf),
      value: sum ? String(sum) : undefined,
    })),
  }
}

export function toSudokuPad(puzzle: Sudoku) {
  const places = (cells: readonly number[]) => cells.map((cell) => placeOf(cell, puzzle.size))
  return {
    cellSize: 50,
    cells: tableOf(puzzle).map((row) => row.map((value) => (value ? { value } : {}))),
    regions: regionLists(puzzle).map(places),
    cages: [
      { value: 'title: Tea' },
      ...(puzzle.cages ?? []).map(({ sum, cells }) => ({
        cells: places(cells),
        value: sum ?? '',
        fontC: '#000',
      })),
    ],
    lines: [],
  }
}

const SHORT_KEYS: Record<string, string> = {
  cellSize: 'cs',
  cells: 'ce',
  regions: 're',
  cages: 'ca',
  value: 'v',
  lines: 'l',
}

export const shorten = (object: object): string =>
  JSON.stringify(object)
    .replace(/"(\w+)":/g, (_, key: string) => `${SHORT_KEYS[key] ?? key}:`)
    .replace(/"(#\w+)"/g, '$1')
    .replaceAll('{}', '')
    .replaceAll('"', "'")

export const pack = (json: string): string => lzString.compressToBase64(json)

export function toIpuz(puzzle: Sudoku) {
  const { size, variant, regions, cages } = puzzle
  const places = (cells: readonly number[]) =>
    cells.map((cell) =>
      placeOf(cell, size)
        .reverse()
        .map((index) => index + 1),
    )
  return {
    version: 'http://ipuz.org/v2',
    kind: [`http://ipuz.org/sudoku${variant === 'classic' ? '' : `/${variant}sudoku`}#1`],
    boxes: !regions,
    puzzle: tableOf(puzzle),
    zones: regions && regionLists(puzzle).map((cells) => ({ cells: places(cells) })),
    cages: cages?.map(({ sum, cells }) => ({ cells: places(cells), value: sum, operator: '+' })),
  }
}

/** For a 9×9 that has regions or cages, but not both. A killer's clues are left out. */
export function toSudokuWiki(puzzle: Sudoku): string {
  const { cells, regions } = puzzle
  if (regions) {
    const packed = cells.map((digit) => (digit ? 2 ** digit + 1 : 6).toString(32).padStart(2, '0'))
    return `https://example.org/jigsaw.aspx?shape=1&bd=${packed.join('')}&jigmap=${regions.map((id) => id + 1).join('')}`
  }
  const owners = cageOfEach(puzzle)
  const colours: number[] = []
  puzzle.cages?.forEach((cage, index) => {
    const taken = cage.cells
      .flatMap((cell) => [cell - 9, cell - 1, cell + 1, cell + 9])
      .map((cell) => colours[owners[cell]])
    colours[index] = range(9, 1).find((colour) => !taken.includes(colour)) ?? 0
  })
  const sums = sumsOf(puzzle).map((sum) => String(sum).padStart(2, '0'))
  return `https://example.org/killersudoku.htm?bd=${owners.map((owner) => colours[owner]).join('')},${sums.join('')}`
}
