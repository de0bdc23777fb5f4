// Alternating chains. One breadth-first search runs from every candidate at once, so that the shortest chain
// on the board comes first. It visits each pair of ends once, which bounds it by the square of the candidates.

import { digitBit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import { sees } from '../candidates/layout.js'
import { buildLinkGraph, type ChainNode, type LinkKinds } from '../candidates/link-graph.js'
import { seenByAll } from '../candidates/sight.js'
import { sketchPath } from './pattern.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** If `start` is false, `end` is true. The last strong link runs from `turn` to `end`. */
interface Chain {
  start: ChainNode
  turn: ChainNode
  end: ChainNode
  shorter: Chain | null
}

function pathAlong({ turn, end, shorter }: Chain): Candidate[] {
  return [...(shorter ? pathAlong(shorter) : []), ...[turn, end].map(({ cell, digit }) => ({ cell, digit }))]
}

/** The candidates that clash with both ends, or null if the ends are too far apart to have any. */
function struckBy(grid: CandidateGrid, start: Candidate, end: Candidate): Candidate[] | null {
  if (start.digit === end.digit) return seenByAll(grid, [start.cell, end.cell], start.digit)
  const [startBit, endBit] = [digitBit(start.digit), digitBit(end.digit)]
  if (start.cell === end.cell) return candidatesIn(grid, [start.cell], ~(startBit | endBit))
  if (!sees(grid.layout, start.cell, end.cell)) return null
  if (!(grid.candidates[start.cell] & endBit || grid.candidates[end.cell] & startBit)) return null
  return [...candidatesIn(grid, [start.cell], endBit), ...candidatesIn(grid, [end.cell], startBit)]
}

function deduce(chain: Chain, eliminations: Candidate[]): Deduction {
  return { eliminations, sketch: () => ({ ...sketchPath(pathAlong(chain)), form: 'open-chain' }) }
}

function findChains(grid: CandidateGrid, kinds: LinkKinds, report: Report): boolean {
  const nodes = buildLinkGraph(grid, kinds)
  const reached = new Uint8Array(nodes.length ** 2)
  const chains: Chain[] = []
  for (const start of nodes) {
    reached[start.index * nodes.length + start.index] = 1
    for (const end of start.strong) {
      reached[start.index * nodes.length + end.index] = 1
      chains.push({ start, turn: start, end, shorter: null })
    }
  }
  for (const shorter of chains) {
    const { start } = shorter
    for (const turn of shorter.end.weak) {
      for (const end of turn.strong) {
        const ends = start.index * nodes.length + end.index
        if (reached[ends]) continue
        reached[ends] = 1
        const chain = { start, turn, end, shorter }
        chains.push(chain)
        // Every chain is also found backwards. Ends of two digits clash within a cell, which only an AIC may use.
        if (end.index < start.index || (end.digit !== start.digit && !kinds.weakInCell)) continue
        const eliminations = struckBy(grid, start, end)
        if (eliminations?.length && report(deduce(chain, eliminations))) return true
      }
    }
  }
  return false
}

function findXChains(grid: CandidateGrid, report: Report): boolean {
  return findChains(grid, { strongInUnit: true, strongInCell: false, weakInCell: false }, report)
}

function findXyChains(grid: CandidateGrid, report: Report): boolean {
  return findChains(grid, { strongInUnit: false, strongInCell: true, weakInCell: false }, report)
}

function findAics(grid: CandidateGrid, report: Report): boolean {
  return findChains(grid, { strongInUnit: true, strongInCell: true, weakInCell: true }, report)
}

export const X_CHAIN: TechniqueDescriptor<'x-chain'> = {
  name: 'x-chain',
  rungs: [{ rating: 6.8, find: findXChains }],
  practice: { sizes: { classic: [9], diagonal: [6, 9, 12] }, rareIfSymmetric: { diagonal: [6] } },
}

export const XY_CHAIN: TechniqueDescriptor<'xy-chain'> = {
  name: 'xy-chain',
  rungs: [{ rating: 6.9, find: findXyChains }],
  practice: {
    sizes: { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
    rareIfSymmetric: { classic: [6], latin: [6], diagonal: [6] },
  },
}

export const AIC: TechniqueDescriptor<'aic'> = {
  name: 'aic',
  rungs: [{ rating: 7.0, find: findAics }],
  practice: {
    sizes: { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
    rareIfSymmetric: { classic: [6], latin: [6], diagonal: [6] },
  },
}
