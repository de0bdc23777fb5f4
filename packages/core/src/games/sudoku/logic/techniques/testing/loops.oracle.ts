import type { Candidate } from '../../../model/puzzle.js'
import {
  canMeet,
  same,
  within,
  type Proof,
  type Proofs,
  type Reading,
} from '../../../testing/patterns.oracle.js'
import type { ChainLink, Pattern } from '../pattern.js'

const groupOf = ({ cell, digit }: Candidate, cells = [cell]) => cells.map((each) => ({ cell: each, digit }))
const startOf = ({ from, fromCells }: ChainLink) => groupOf(from, fromCells)
const endOf = ({ to, toCells }: ChainLink) => groupOf(to, toCells)
const isSameGroup = (first: Candidate[], second: Candidate[]) =>
  first.length === second.length && first.every((one, at) => same(one, second[at]))

/** What a strong link says that it rests on: each cell of its set, its unit, or its one cell. */
function truthsOf(reading: Reading, { sets }: Pattern, link: ChainLink): Candidate[][] {
  const set = sets.find(({ name }) => name === link.set)
  if (set) return set.cells.map((cell) => reading.inCell[cell])
  return [link.unit ? reading.inUnit(link.unit, link.from.digit) : reading.inCell[link.from.cell]]
}

const without = (truths: Candidate[][], banned: Candidate[]) =>
  truths.map((truth) => truth.filter((option) => !within(banned)(option)))

const isChainProof: Proof = (reading, { kind, pattern, eliminations }) => {
  const { links } = pattern
  const [start, end] = [startOf(links[0]), endOf(links[links.length - 1])]
  const isReal = (link: ChainLink) =>
    link.strong
      ? !canMeet(reading, without(truthsOf(reading, pattern, link), [...startOf(link), ...endOf(link)]), [])
      : startOf(link).every((one) => endOf(link).every((other) => reading.clash(one, other)))
  const isPath = links.every(
    (link, at) =>
      link.strong === (at % 2 === (kind === 'refuting-loop' ? 1 : 0)) &&
      (at === 0 || isSameGroup(endOf(links[at - 1]), startOf(link))),
  )
  const isShaped =
    links.length % 2 === (kind === 'closed-loop' ? 0 : 1) &&
    isSameGroup(start, end) === (kind !== 'open-chain')
  /** Supposes it, and follows the strong links' truths in their order. */
  const isRefuted = (struck: Candidate) =>
    !canMeet(
      reading,
      links.filter(({ strong }) => strong).flatMap((link) => truthsOf(reading, pattern, link)),
      [struck],
    )
  const fitsKind = (struck: Candidate) => {
    if (kind === 'closed-loop') return isRefuted(struck)
    if (kind === 'refuting-loop') return isSameGroup(start, [struck])
    return [...start, ...end].every((one) => reading.clash(one, struck))
  }
  return isPath && isShaped && links.every(isReal) && eliminations.every(fitsKind)
}

const hasGroup = ({ links }: Pattern) => links.some((link) => link.fromCells || link.toCells || link.set)

export const PROOFS: Proofs = {
  'nice-loop': (reading, step) =>
    step.kind !== 'open-chain' && !hasGroup(step.pattern) && isChainProof(reading, step),
  'grouped-aic': (reading, step) => hasGroup(step.pattern) && isChainProof(reading, step),
}
