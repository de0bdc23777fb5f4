// Parts a full board into cages. Each is connected and repeats no digit, and nearly all have two to five cells.

import { pick, shuffle, type Random } from '../../../game/random.js'
import { neighboursOf } from '../../../grid/cells.js'
import type { Cage } from '../constraints/constraint.js'
import type { Sudoku } from '../model/puzzle.js'
import { isConnected } from './shapes.js'

/** The cells of each cage. */
export type Parts = readonly (readonly number[])[]

const MAX_CELLS = 5

const touches = ({ size }: Sudoku, part: readonly number[], other: readonly number[]) =>
  part.some((cell) => neighboursOf(cell, size).some((next) => other.includes(next)))

const canJoin = (solution: Sudoku, part: readonly number[], other: readonly number[]) =>
  part.length + other.length <= MAX_CELLS &&
  part.every((cell) => other.every((next) => solution.cells[cell] !== solution.cells[next])) &&
  touches(solution, part, other)

/** Covers the cells that `kept` leaves free, with cages whose lengths are drawn from a list. */
export function growCages(solution: Sudoku, kept: Parts, lengths: readonly number[], random: Random): Parts {
  const { size, cells: digits } = solution
  const isFree = digits.map(() => true)
  for (const part of kept) for (const cell of part) isFree[cell] = false
  const freeAround = (cell: number) => neighboursOf(cell, size).filter((next) => isFree[next])
  const room = digits.map((_, cell) => (isFree[cell] ? freeAround(cell).length : 0))
  const take = (cell: number) => {
    isFree[cell] = false
    for (const next of freeAround(cell)) room[next]--
    return cell
  }
  // The most hemmed-in cell goes first, before it is left on its own.
  const tightest = (cells: number[]) => cells.reduce((best, cell) => (room[cell] < room[best] ? cell : best))

  const parts = [...kept]
  const singles: number[][] = []
  let free = shuffle(
    [...digits.keys()].filter((cell) => isFree[cell]),
    random,
  )
  for (; free.length > 0; free = free.filter((cell) => isFree[cell])) {
    const part = [take(tightest(free))]
    for (const length = pick(lengths, random); part.length < length;) {
      const fitting = part
        .flatMap(freeAround)
        .filter((next) => part.every((cell) => digits[cell] !== digits[next]))
      if (fitting.length === 0) break
      part.push(take(fitting.find((next) => room[next] === 0) ?? pick(fitting, random)))
    }
    if (part.length > 1) parts.push(part)
    else singles.push(part)
  }
  for (const single of singles) {
    const [host] = parts.filter((part) => canJoin(solution, part, single)).sort((a, b) => a.length - b.length)
    if (host) parts[parts.indexOf(host)] = [...host, ...single]
    else parts.push(single)
  }
  return parts
}

/** Draws a cell's cage and two of its neighbours anew. */
export function redrawAround(
  solution: Sudoku,
  parts: Parts,
  cell: number,
  lengths: readonly number[],
  random: Random,
): Parts {
  const [own] = parts.filter((part) => part.includes(cell))
  const beside = parts.filter((part) => part !== own && touches(solution, own, part))
  const gone = [own, ...shuffle(beside, random).slice(0, 2)]
  return growCages(
    solution,
    parts.filter((part) => !gone.includes(part)),
    lengths,
    random,
  )
}

/** Moves one of these cells to a cage beside it, if any can go and leave its own in one piece. */
export function moveOne(
  solution: Sudoku,
  parts: Parts,
  cells: readonly number[],
  random: Random,
): Parts | undefined {
  for (const cell of shuffle([...cells], random)) {
    const [own] = parts.filter((part) => part.includes(cell))
    const left = own.filter((other) => other !== cell)
    if (left.length < 2 || !isConnected(left, solution.size)) continue
    const hosts = parts.filter((part) => part !== own && canJoin(solution, [cell], part))
    if (hosts.length === 0) continue
    const host = hosts.reduce((best, part) => (part.length < best.length ? part : best))
    return [...parts.filter((part) => part !== own && part !== host), left, [...host, cell]]
  }
  return undefined
}

/** Makes one cage of two, if any two can be. */
export function joinTwo(solution: Sudoku, parts: Parts, random: Random): Parts | undefined {
  const shuffled = shuffle([...parts], random)
  for (const part of shuffled) {
    const other = shuffled.find((each) => each !== part && canJoin(solution, part, each))
    if (other) return [...parts.filter((each) => each !== part && each !== other), [...part, ...other]]
  }
  return undefined
}

/** With their sums, in reading order. */
export function toCages({ cells: digits }: Sudoku, parts: Parts): Cage[] {
  return parts
    .map((part) => ({
      sum: part.reduce((sum, cell) => sum + digits[cell], 0),
      cells: [...part].sort((a, b) => a - b),
    }))
    .sort((first, second) => first.cells[0] - second.cells[0])
}
