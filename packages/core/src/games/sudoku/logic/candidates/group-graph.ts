// Links between groups. A group is one digit in one or more cells, and is true if any of them holds the digit.
// Sets of candidates are bit arrays, in which a candidate's bit is its index in the graph's `candidates`.

import { countBits, digitsIn, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { bentSetsFrom, smallestSets, type AlmostLockedSet } from './almost-locked-sets.js'
import { candidatesIn, cellsAt, isSingle, lowestPosition, placesOf, type CandidateGrid } from './grid.js'
import { seenByAll } from './sight.js'

/** Each adds to the last: single candidates, a digit's places where a line crosses a box, and those in a set. */
export type NodeKinds = 'candidates' | 'groups' | 'sets' | 'bent-sets'

/** As many as a 9×9 position has. It bounds the work on larger boards. */
const MAX_SETS = 600

export interface GroupNode {
  index: number
  digit: number
  cells: number[]
  /** The candidates that are false if this is true. */
  rivals: Int32Array
  strong: StrongLink[]
  weak: GroupNode[]
}

export interface StrongLink {
  from: GroupNode
  to: GroupNode
  /** The set that cannot lose both digits, if the link rests on one. */
  set?: AlmostLockedSet
  /** Whether it joins two single candidates within a cell or a unit. */
  isPlain: boolean
}

export interface GroupGraph {
  nodes: GroupNode[]
  candidates: Candidate[]
  /** At `cell * size + digit - 1`, the candidate's bit. */
  bitOf: Int32Array
}

export const hasBit = (bits: Int32Array, bit: number): boolean => (bits[bit >> 5] & (1 << bit)) !== 0

export function addBit(bits: Int32Array, bit: number): void {
  bits[bit >> 5] |= 1 << bit
}

export function candidatesAt({ candidates }: GroupGraph, bits: Int32Array): Candidate[] {
  const found = []
  for (let word = 0; word < bits.length; word++)
    for (let rest = bits[word]; rest; rest &= rest - 1)
      found.push(candidates[32 * word + lowestPosition(rest)])
  return found
}

/** The candidates that are false if either node is true. */
export function sharedRivals({ candidates }: GroupGraph, first: GroupNode, second: GroupNode): Candidate[] {
  const found = []
  for (let word = 0; word < first.rivals.length; word++) {
    for (let rest = first.rivals[word] & second.rivals[word]; rest; rest &= rest - 1)
      found.push(candidates[32 * word + lowestPosition(rest)])
  }
  return found
}

/** For each unit, the positions at which it crosses a box, a row or a column. */
function crossingsOf({ layout }: CandidateGrid): number[][] {
  const crossings = layout.units.map((): number[] => [])
  for (const { base, cover, inBase, inCover } of layout.alongLines.flat()) {
    if (layout.units[cover].unit === 'diagonal') continue
    crossings[base].push(inBase)
    crossings[cover].push(inCover)
  }
  return crossings
}

function setsFor(grid: CandidateGrid, kinds: NodeKinds): AlmostLockedSet[] {
  if (kinds === 'candidates' || kinds === 'groups') return []
  const sets = smallestSets(grid, MAX_SETS)
  if (kinds === 'sets') return sets
  return [...sets, ...sets.flatMap((set) => bentSetsFrom(grid, set)).slice(0, MAX_SETS)]
}

export function buildGroupGraph(grid: CandidateGrid, kinds: NodeKinds): GroupGraph {
  const { size, missing } = grid
  const candidates = candidatesIn(grid, [...grid.candidates.keys()], -1)
  const bitOf = new Int32Array(grid.candidates.length * size)
  candidates.forEach(({ cell, digit }, bit) => (bitOf[cell * size + digit - 1] = bit))
  const graph: GroupGraph = { nodes: [], candidates, bitOf }
  /** Each node is filed under the bit of its first candidate. */
  const filed = candidates.map((): GroupNode[] => [])

  function nodeAt(cells: number[], digit: number): GroupNode {
    const drawer = filed[bitOf[cells[0] * size + digit - 1]]
    const known = drawer.find(
      (node) => node.cells.length === cells.length && cells.every((cell, at) => node.cells[at] === cell),
    )
    if (known) return known
    const rivals = new Int32Array(Math.ceil(candidates.length / 32))
    for (const { cell } of seenByAll(grid, cells, digit)) addBit(rivals, bitOf[cell * size + digit - 1])
    for (const other of cells.length === 1 ? digitsIn(grid.candidates[cells[0]]) : [])
      if (other !== digit) addBit(rivals, bitOf[cells[0] * size + other - 1])
    const node = { index: graph.nodes.length, digit, cells, rivals, strong: [], weak: [] }
    graph.nodes.push(node)
    drawer.push(node)
    return node
  }
  function link(first: GroupNode, second: GroupNode, set?: AlmostLockedSet): void {
    if (first.strong.some(({ to }) => to === second)) return
    const isPlain = !set && first.cells.length + second.cells.length === 2
    first.strong.push({ from: first, to: second, set, isPlain })
    second.strong.push({ from: second, to: first, set, isPlain })
  }

  grid.candidates.forEach((mask, cell) => {
    if (countBits(mask) === 2)
      link(nodeAt([cell], lowestDigit(mask)), nodeAt([cell], lowestDigit(mask & (mask - 1))))
  })
  const crossings = kinds === 'candidates' ? undefined : crossingsOf(grid)
  for (let unit = 0; unit < missing.length; unit++) {
    for (const digit of digitsIn(missing[unit])) {
      const places = placesOf(grid, unit, digit)
      const split = (part: number) =>
        link(nodeAt(cellsAt(grid, unit, part), digit), nodeAt(cellsAt(grid, unit, places & ~part), digit))
      if (countBits(places) === 2) split(places & -places)
      for (const crossing of crossings?.[unit] ?? []) {
        const rest = places & ~crossing
        if (!rest || countBits(places & crossing) < 2) continue
        if (isSingle(rest) || crossings?.[unit].some((other) => !(rest & ~other))) split(places & crossing)
      }
    }
  }
  for (const set of setsFor(grid, kinds)) {
    // A digit that nothing can take away is no way in or out.
    const doors = digitsIn(set.digits)
      .filter((digit) => set.watchers[digit].length > 0 || set.holders[digit].length === 1)
      .map((digit) => nodeAt(set.holders[digit], digit))
    doors.forEach((first, at) => doors.slice(0, at).forEach((second) => link(first, second, set)))
  }

  for (const node of graph.nodes) {
    for (const { cell, digit } of candidatesAt(graph, node.rivals)) {
      for (const other of filed[bitOf[cell * size + digit - 1]])
        if (other.cells.every((each) => hasBit(node.rivals, bitOf[each * size + digit - 1])))
          node.weak.push(other)
    }
  }
  return graph
}
