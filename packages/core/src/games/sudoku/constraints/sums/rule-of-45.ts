// The digits of a house add up to 45 on a 9×9 board. So the cages that cover some houses tell the sum of the cells
// that they leave over (innies), less that of their own cells beyond those houses (outies).

import type { Board, Cage } from '../constraint.js'
import { leastSum } from './digit-sets.js'

export interface Balance {
  /** Houses that share no cell, by their place in the board's units. */
  units: readonly number[]
  /** The cages that are counted, by their place in the puzzle's. They share no cell. */
  cages: number[]
  /** The houses' cells that are in none of those cages. */
  innies: number[]
  /** Those cages' cells that are in none of the houses. */
  outies: number[]
  /** The sum of the innies less that of the outies, which is the houses' sum less the cages'. */
  difference: number
}

/** Houses that lie side by side. */
interface Area {
  units: number[]
  cells: number[]
  /** 1 for each of those cells. */
  holds: Uint8Array
  key: number
}

/**
 * Tells sets of cells apart, all but surely; if it fails, one balance goes unused. The XOR of two keys is that of the
 * cells which are in just one of the sets.
 */
function keyOf(cells: readonly number[]): number {
  let key = 0
  for (const cell of cells) {
    const mixed = Math.imul(cell + 1, 0x9e3779b1)
    key ^= Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 2
  }
  return key
}

const MAX_BOXES = 3

/** Every cluster of a few boxes that touch. */
function clustersOf({ size, units }: Board, boxes: number[]): number[][] {
  const boxOf: number[] = []
  for (const box of boxes) for (const cell of units[box].cells) boxOf[cell] = box
  const neighbours = units.map(() => new Set<number>())
  boxOf.forEach((box, cell) => {
    for (const other of [cell % size > 0 ? boxOf[cell - 1] : box, boxOf[cell - size] ?? box]) {
      neighbours[box].add(other)
      neighbours[other].add(box)
    }
  })
  const clusters = new Map(boxes.map((box) => [String(box), [box]]))
  for (const cluster of clusters.values()) {
    if (cluster.length === MAX_BOXES) continue
    for (const box of cluster.flatMap((member) => [...neighbours[member]])) {
      const wider = [...new Set([...cluster, box])].sort((a, b) => a - b)
      clusters.set(String(wider), wider)
    }
  }
  return [...clusters.values()]
}

/** Those clusters, and every run of rows or of columns, with the fewest houses first. */
function buildAreas(board: Board): Area[] {
  const { units, size } = board
  const idsOf = (kind: string) => units.flatMap(({ unit }, id) => (unit === kind ? [id] : []))
  const runs = [idsOf('row'), idsOf('column')].flatMap((lines) =>
    lines.flatMap((_, first) => lines.slice(first).map((_, more) => lines.slice(first, first + more + 1))),
  )
  return [...clustersOf(board, idsOf('box')), ...runs]
    .sort((first, second) => first.length - second.length)
    .map((ids) => {
      const cells = ids.flatMap((id) => units[id].cells)
      const holds = new Uint8Array(size * size)
      for (const cell of cells) holds[cell] = 1
      return { units: ids, cells, holds, key: keyOf(cells) }
    })
}

const areasByUnits = new WeakMap<Board['units'], Area[]>()

function areasOf(board: Board): Area[] {
  let areas = areasByUnits.get(board.units)
  if (!areas) areasByUnits.set(board.units, (areas = buildAreas(board)))
  return areas
}

const UNCAGED = -1

/** Each cell's cage, among cages that have a sum and share no cell. Of two that overlap, the first counts. */
function ownersOf(size: number, cages: readonly Cage[]): Int16Array {
  const owners = new Int16Array(size * size).fill(UNCAGED)
  cages.forEach(({ sum, cells }, index) => {
    if (sum === null || cells.some((cell) => owners[cell] !== UNCAGED)) return
    for (const cell of cells) owners[cell] = index
  })
  return owners
}

/** Of the cages that lie partly inside an area, a balance counts none, all, or those that lie mostly inside. */
const WAYS = 3

const isCounted = (way: number, inside: number, length: number): boolean =>
  way === 0 ? inside === length : way === 1 ? inside > 0 : 2 * inside > length

/** The balance of an area, given how many cells of each cage lie `inside` it. */
function balanceOf(board: Board, area: Area, owners: Int16Array, inside: Uint8Array, way: number): Balance {
  const { size, cages = [] } = board
  const { units, cells, holds } = area
  const balance: Balance = {
    units,
    cages: [],
    innies: [],
    outies: [],
    difference: units.length * leastSum(size),
  }
  for (let cage = 0; cage < cages.length; cage++) {
    const own = cages[cage].cells
    if (!isCounted(way, inside[cage], own.length)) continue
    balance.cages.push(cage)
    balance.difference -= cages[cage].sum ?? 0
    if (inside[cage] < own.length) for (const cell of own) if (!holds[cell]) balance.outies.push(cell)
  }
  for (let at = 0; at < cells.length; at++) {
    const cage = owners[cells[at]]
    if (cage === UNCAGED || !isCounted(way, inside[cage], cages[cage].cells.length))
      balance.innies.push(cells[at])
  }
  return balance
}

/**
 * The balances of at most `maxCells` cells, each once and by its fewest houses. One without cells comes only if
 * it does not hold, which shows that the puzzle has no solution.
 */
export function balancesOf(board: Board, maxCells: number): Balance[] {
  const { size, cages = [] } = board
  const owners = ownersOf(size, cages)
  const lengths = cages.map(({ cells }) => cells.length)
  const keys = cages.map(({ cells }) => keyOf(cells))
  const inside = new Uint8Array(cages.length)
  const seen = new Set<number>()
  const balances: Balance[] = []
  for (const area of areasOf(board)) {
    const { cells } = area
    inside.fill(0)
    for (let at = 0; at < cells.length; at++) if (owners[cells[at]] !== UNCAGED) inside[owners[cells[at]]]++
    for (let way = 0; way < WAYS; way++) {
      // Most are too long or known already, which shows without listing their cells.
      let count = cells.length
      let key = area.key
      for (let cage = 0; cage < lengths.length; cage++) {
        if (!isCounted(way, inside[cage], lengths[cage])) continue
        count += lengths[cage] - 2 * inside[cage]
        key ^= keys[cage]
      }
      if (count > maxCells || (count > 0 && seen.has(key))) continue
      seen.add(key)
      const balance = balanceOf(board, area, owners, inside, way)
      if (count > 0 || balance.difference !== 0) balances.push(balance)
      if (count === 0) break
    }
  }
  return balances
}
