import type { Ladder, Level, Technique } from '../../kit.js'
import { completionsOf, linesIn, type Line } from './lines.js'
import { opposite, type BalancePuzzle } from './puzzle.js'

export interface BalanceStep {
  technique:
    'pair' | 'gap' | 'same' | 'differ' | 'count' | 'same-beside' | 'same-count' | 'differ-count' | 'one-line'
  line: Line
  /** The cells that the reason rests on. */
  causes: number[]
  /** The cells that it fills, all with one symbol. */
  cells: number[]
  value: number
}

interface Position {
  lines: Line[]
  values: number[]
}

type FindInLine = (line: Line, values: readonly number[]) => BalanceStep | undefined

/** Two alike, side by side or with one cell between them, must not become three. */
const findPairOrGap: FindInLine = (line, values) => {
  const { cells } = line
  for (let at = 2; at < cells.length; at++) {
    const [first, middle, last] = [values[cells[at - 2]], values[cells[at - 1]], values[cells[at]]]
    const alike =
      first === middle
        ? !last && first
        : first === last
          ? !middle && first
          : middle === last && !first && last
    if (!alike) continue
    const three = cells.slice(at - 2, at + 1)
    const [causes, empty] = [three.filter((cell) => values[cell]), three.filter((cell) => !values[cell])]
    return { technique: middle ? 'pair' : 'gap', line, causes, cells: empty, value: opposite(alike) }
  }
  return undefined
}

const findSign: FindInLine = (line, values) => {
  const { cells, signs } = line
  for (let at = 0; at < signs.length; at++) {
    const sign = signs[at]
    if (!sign || !values[cells[at]] === !values[cells[at + 1]]) continue
    const [known, empty] = values[cells[at]] ? [cells[at], cells[at + 1]] : [cells[at + 1], cells[at]]
    const value = sign === 'same' ? values[known] : opposite(values[known])
    return { technique: sign, line, causes: [known], cells: [empty], value }
  }
  return undefined
}

const holding = ({ cells }: Line, values: readonly number[], value: number) =>
  cells.filter((cell) => values[cell] === value)

function countOf({ cells }: Line, values: readonly number[], value: number): number {
  let count = 0
  for (const cell of cells) if (values[cell] === value) count++
  return count
}

const findCount: FindInLine = (line, values) => {
  const full = [1, 2].find((value) => countOf(line, values, value) === line.cells.length / 2)
  if (!full || countOf(line, values, 0) === 0) return undefined
  return {
    technique: 'count',
    line,
    causes: holding(line, values, full),
    cells: holding(line, values, 0),
    value: opposite(full),
  }
}

/** The places of the empty pairs with a sign between them. Of two that share a cell, only the first counts. */
function emptyPairs({ cells, signs }: Line, values: readonly number[], sign: 'same' | 'differ'): number[] {
  const places: number[] = []
  for (let at = 0; at < signs.length; at++)
    if (signs[at] === sign && !values[cells[at]] && !values[cells[at + 1]]) places.push(at++)
  return places
}

/** Two cells with `=` cannot be like a neighbour, nor like a symbol of which the line has room for just one. */
const findBySame: FindInLine = (line, values) => {
  for (const at of emptyPairs(line, values, 'same')) {
    const cells = line.cells.slice(at, at + 2)
    const beside = [line.cells[at - 1], line.cells[at + 2]].find((cell) => values[cell])
    if (beside !== undefined)
      return { technique: 'same-beside', line, causes: [beside], cells, value: opposite(values[beside]) }
    const short = [1, 2].find((value) => countOf(line, values, value) === line.cells.length / 2 - 1)
    if (short)
      return {
        technique: 'same-count',
        line,
        causes: holding(line, values, short),
        cells,
        value: opposite(short),
      }
  }
  return undefined
}

/** Two cells with `×` have one of each symbol, whichever way round. */
const findByDiffer: FindInLine = (line, values) => {
  const paired = emptyPairs(line, values, 'differ').flatMap((at) => line.cells.slice(at, at + 2))
  const full = [1, 2].find(
    (value) => countOf(line, values, value) + paired.length / 2 === line.cells.length / 2,
  )
  const cells = full ? holding(line, values, 0).filter((cell) => !paired.includes(cell)) : []
  if (!full || cells.length === 0) return undefined
  return {
    technique: 'differ-count',
    line,
    causes: [...holding(line, values, full), ...paired],
    cells,
    value: opposite(full),
  }
}

/** What all ways to finish a line agree on. */
const findByCompletions: FindInLine = (line, values) => {
  if (countOf(line, values, 0) === 0) return undefined
  const [first, ...others] = completionsOf(line, values)
  const at = line.cells.findIndex((cell, at) => !values[cell] && others.every((way) => way[at] === first[at]))
  if (at < 0) return undefined
  return {
    technique: 'one-line',
    line,
    causes: line.cells.filter((cell) => values[cell]),
    cells: [line.cells[at]],
    value: first[at],
  }
}

export const LOCAL_RULES = [findSign, findPairOrGap, findCount]

const inAnyLine =
  (level: Level) =>
  (findInLine: FindInLine): Technique<Position, BalanceStep> => ({
    level,
    find({ lines, values }) {
      for (const line of lines) {
        const step = findInLine(line, values)
        if (step) return step
      }
      return undefined
    },
  })

export const balanceLadder: Ladder<BalancePuzzle, Position, BalanceStep> = {
  start: (puzzle) => ({ lines: linesIn(puzzle), values: [...puzzle.cells] }),
  techniques: [
    ...LOCAL_RULES.map(inAnyLine('easy')),
    ...[findBySame, findByDiffer].map(inAnyLine('medium')),
    inAnyLine('hard')(findByCompletions),
  ],
  apply({ values }, { cells, value }) {
    for (const cell of cells) values[cell] = value
  },
  isSolved: ({ values }) => !values.includes(0),
}
