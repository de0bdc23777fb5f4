// One breadth-first search runs from every node at once, so that the shortest chain on the board comes first. It
// visits a pair of ends at most twice: once by plain links alone, and once by way of a group or a set.

import type { GroupGraph, GroupNode, StrongLink } from './group-graph.js'

/** If `start` is false, the end of the last link is true. A weak link joins that link to the shorter chain. */
export interface GroupChain {
  start: GroupNode
  last: StrongLink
  shorter: GroupChain | null
  isPlain: boolean
  strongLinks: number
}

export function strongLinksOf({ last, shorter }: GroupChain): StrongLink[] {
  return shorter ? [...strongLinksOf(shorter), last] : [last]
}

function passesThrough(chain: GroupChain | null, node: GroupNode): boolean {
  for (; chain; chain = chain.shorter) if (chain.last.from === node || chain.last.to === node) return true
  return false
}

/** Visits chains of two strong links or more. None meets a node twice, but one may end where it began. */
export function someChain(
  { nodes }: GroupGraph,
  maxStrongLinks: number,
  visit: (chain: GroupChain) => boolean,
): boolean {
  // At `start * nodes.length + node`, these hold a bit for a plain way to the node and a bit for any other.
  const madeTrue = new Uint8Array(nodes.length ** 2)
  const madeFalse = new Uint8Array(nodes.length ** 2)
  const wayOf = (isPlain: boolean) => (isPlain ? 1 : 2)
  const chains: GroupChain[] = []
  for (const start of nodes) {
    for (const last of start.strong) {
      madeTrue[start.index * nodes.length + last.to.index] |= wayOf(last.isPlain)
      chains.push({ start, last, shorter: null, isPlain: last.isPlain, strongLinks: 1 })
    }
  }
  for (const shorter of chains) {
    if (shorter.strongLinks === maxStrongLinks) break
    const { start } = shorter
    const row = start.index * nodes.length
    const way = wayOf(shorter.isPlain)
    if (shorter.last.to === start) continue
    for (const turn of shorter.last.to.weak) {
      if (madeFalse[row + turn.index] & way || passesThrough(shorter, turn)) continue
      madeFalse[row + turn.index] |= way
      for (const last of turn.strong) {
        const isPlain = shorter.isPlain && last.isPlain
        if (madeTrue[row + last.to.index] & wayOf(isPlain)) continue
        if (last.to !== start && passesThrough(shorter, last.to)) continue
        madeTrue[row + last.to.index] |= wayOf(isPlain)
        const chain = { start, last, shorter, isPlain, strongLinks: shorter.strongLinks + 1 }
        chains.push(chain)
        if (visit(chain)) return true
      }
    }
  }
  return false
}
