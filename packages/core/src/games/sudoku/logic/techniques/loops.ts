// Chains that come back to their start, and chains whose nodes may be groups.

import { digitBit, digitsIn } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { plainSet } from '../candidates/almost-locked-sets.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import { someChain, strongLinksOf, type GroupChain } from '../candidates/group-chains.js'
import {
  addBit,
  buildGroupGraph,
  candidatesAt,
  hasBit,
  sharedRivals,
  type GroupGraph,
  type GroupNode,
  type NodeKinds,
} from '../candidates/group-graph.js'
import { setName, type ChainLink, type PatternForm, type Sketch } from './pattern.js'
import type { Finder, Report, TechniqueDescriptor } from './technique.js'

type Group = Pick<GroupNode, 'cells' | 'digit'>

function linkOf(from: Group, to: Group, strong: boolean): ChainLink {
  return {
    from: { cell: from.cells[0], digit: from.digit },
    to: { cell: to.cells[0], digit: to.digit },
    strong,
    ...(from.cells.length > 1 && { fromCells: from.cells }),
    ...(to.cells.length > 1 && { toCells: to.cells }),
  }
}

/** A refuting loop starts and ends at the candidate that it refutes. */
function sketchChain(chain: GroupChain, form: PatternForm, refuted: Candidate): Sketch {
  const strongLinks = strongLinksOf(chain)
  const sets = [...new Set(strongLinks.flatMap(({ set }) => set ?? []))]
  const path: Group[] = strongLinks.flatMap(({ from, to }) => [from, to])
  const links = strongLinks.flatMap(({ from, to, set }, at) => [
    ...(at > 0 ? [linkOf(strongLinks[at - 1].to, from, false)] : []),
    { ...linkOf(from, to, true), ...(set && { set: setName(sets.indexOf(set)) }) },
  ])
  let ends: Group[] = [chain.start, chain.last.to]
  if (form === 'closed-loop') links.push(linkOf(chain.last.to, chain.start, false))
  if (form === 'refuting-loop') {
    ends = [{ cells: [refuted.cell], digit: refuted.digit }]
    links.unshift(linkOf(ends[0], chain.start, false))
    links.push(linkOf(chain.last.to, ends[0], false))
  }
  const cells = [...new Set(ends.flatMap((end) => end.cells))]
  return {
    form,
    digits: [...new Set(ends.map(({ digit }) => digit))],
    cells,
    secondaryCells: [...new Set(path.flatMap((node) => node.cells))].filter((cell) => !cells.includes(cell)),
    candidates: [...new Set(path)].flatMap(({ cells, digit }) => cells.map((cell) => ({ cell, digit }))),
    links,
    sets: sets.map(plainSet),
  }
}

/**
 * In a closed loop each weak link has a true end, and each set loses one of its two linked digits. As is the
 * custom, a link between two cells strikes nothing in the loop's other cells.
 */
function struckByLoop({ size }: CandidateGrid, graph: GroupGraph, chain: GroupChain): Candidate[] {
  const links = strongLinksOf(chain)
  const ownCells = links.flatMap(({ from, to, set }) => (set ? [] : [from, to])).flatMap(({ cells }) => cells)
  const struck = new Int32Array(chain.start.rivals.length)
  const strike = (cell: number, digit: number) => addBit(struck, graph.bitOf[cell * size + digit - 1])
  let before = chain.last.to
  for (const { from, to, set } of links) {
    for (const { cell, digit } of sharedRivals(graph, before, from))
      if (before.digit !== from.digit || !ownCells.includes(cell)) strike(cell, digit)
    before = to
    if (!set) continue
    for (const digit of digitsIn(set.digits & ~digitBit(from.digit) & ~digitBit(to.digit)))
      for (const cell of set.watchers[digit]) strike(cell, digit)
  }
  return candidatesAt(graph, struck)
}

interface Search {
  kinds: NodeKinds
  forms: PatternForm[]
  maxStrongLinks?: number
}

function findChains(grid: CandidateGrid, search: Search, report: Report): boolean {
  const { kinds, forms, maxStrongLinks = Infinity } = search
  const graph = buildGroupGraph(grid, kinds)
  const outcomes = new Set<string>()
  function conclude(chain: GroupChain, form: PatternForm, eliminations: Candidate[]): boolean {
    if (eliminations.length === 0 || !forms.includes(form)) return false
    // Thousands of chains may lead to one outcome.
    const outcome = String(eliminations.map(({ cell, digit }) => cell * grid.size + digit))
    if (outcomes.has(outcome)) return false
    outcomes.add(outcome)
    return report({ eliminations, sketch: () => sketchChain(chain, form, eliminations[0]) })
  }

  return someChain(graph, maxStrongLinks, (chain) => {
    const { start } = chain
    const end = chain.last.to
    if (kinds !== 'candidates' && chain.isPlain) return false
    if (end === start) {
      const struck =
        start.cells.length > 1
          ? candidatesAt(graph, start.rivals)
          : candidatesIn(grid, start.cells, ~digitBit(start.digit))
      return conclude(chain, 'proving-loop', struck)
    }
    const isClosed =
      hasBit(end.rivals, graph.bitOf[start.cells[0] * grid.size + start.digit - 1]) &&
      end.weak.includes(start)
    if (isClosed && conclude(chain, 'closed-loop', struckByLoop(grid, graph, chain))) return true
    const struck = sharedRivals(graph, start, end)
    return (
      conclude(chain, 'open-chain', struck) || struck.some((one) => conclude(chain, 'refuting-loop', [one]))
    )
  })
}

const LOOPS: PatternForm[] = ['closed-loop', 'refuting-loop', 'proving-loop']
const ANY_FORM: PatternForm[] = ['open-chain', 'closed-loop', 'refuting-loop', 'proving-loop']

/** The strong links of a chain that can still be seen at a glance. */
const SHORT = 3

const findShortLoops: Finder = (grid, report) =>
  findChains(grid, { kinds: 'candidates', forms: ['closed-loop'], maxStrongLinks: SHORT }, report)

const findLoops: Finder = (grid, report) => findChains(grid, { kinds: 'candidates', forms: LOOPS }, report)

const findShortGrouped: Finder = (grid, report) =>
  findChains(grid, { kinds: 'groups', forms: ANY_FORM, maxStrongLinks: SHORT }, report)

const PLAINEST_FIRST: NodeKinds[] = ['groups', 'sets', 'bent-sets']

const findGrouped: Finder = (grid, report) =>
  PLAINEST_FIRST.some((kinds) => findChains(grid, { kinds, forms: ANY_FORM }, report))

export const NICE_LOOP: TechniqueDescriptor<'nice-loop'> = {
  name: 'nice-loop',
  rungs: [
    { rating: 6.9, find: findShortLoops },
    // An AIC says the same in fewer links, so it comes first.
    { rating: 7.1, find: findLoops },
  ],
  practice: { sizes: { classic: [9] } },
}

export const GROUPED_AIC: TechniqueDescriptor<'grouped-aic'> = {
  name: 'grouped-aic',
  rungs: [
    { rating: 7.3, find: findShortGrouped },
    // These are harder to follow than a forcing chain, and come after it.
    { rating: 8.0, find: findGrouped },
  ],
  practice: { sizes: { classic: [9] } },
}
