import { countBits, digitBit, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { lowestPosition, placesOf, type CandidateGrid } from './grid.js'

/** The links that a chain may use, besides weak ones between two places of a digit. */
export interface LinkKinds {
  strongInUnit: boolean
  strongInCell: boolean
  weakInCell: boolean
}

/** A candidate with at least one strong link. No other can be part of a chain. */
export interface ChainNode extends Candidate {
  index: number
  strong: ChainNode[]
  weak: ChainNode[]
}

function addOnce(nodes: ChainNode[], node: ChainNode): void {
  if (!nodes.includes(node)) nodes.push(node)
}

export function buildLinkGraph(grid: CandidateGrid, kinds: LinkKinds): ChainNode[] {
  const { size, layout, candidates, missing } = grid
  const nodes: ChainNode[] = []
  const byCandidate = new Array<ChainNode | undefined>(candidates.length * size)

  const nodeAt = (cell: number, digit: number): ChainNode => {
    const id = cell * size + digit - 1
    let node = byCandidate[id]
    if (!node)
      nodes.push((node = byCandidate[id] = { cell, digit, index: nodes.length, strong: [], weak: [] }))
    return node
  }
  const linkStrongly = (first: ChainNode, second: ChainNode) => {
    addOnce(first.strong, second)
    addOnce(second.strong, first)
  }
  const linkWeakly = (node: ChainNode, cell: number, digit: number) => {
    const other = byCandidate[cell * size + digit - 1]
    if (other && other !== node) node.weak.push(other)
  }

  for (let cell = 0; kinds.strongInCell && cell < candidates.length; cell++) {
    const mask = candidates[cell]
    if (countBits(mask) !== 2) continue
    linkStrongly(nodeAt(cell, lowestDigit(mask)), nodeAt(cell, lowestDigit(mask & (mask - 1))))
  }
  for (let unit = 0; kinds.strongInUnit && unit < missing.length; unit++) {
    const { cells } = layout.units[unit]
    for (let rest = missing[unit]; rest; rest &= rest - 1) {
      const digit = lowestDigit(rest)
      const places = placesOf(grid, unit, digit)
      if (countBits(places) !== 2) continue
      const second = lowestPosition(places & (places - 1))
      linkStrongly(nodeAt(cells[lowestPosition(places)], digit), nodeAt(cells[second], digit))
    }
  }
  for (const node of nodes) {
    const { cell, digit } = node
    for (const peer of layout.peers[cell])
      if (candidates[peer] & digitBit(digit)) linkWeakly(node, peer, digit)
    if (!kinds.weakInCell) continue
    for (let rest = candidates[cell]; rest; rest &= rest - 1) linkWeakly(node, cell, lowestDigit(rest))
  }
  return nodes
}
