import { digitBit, digitsIn } from '../../model/digits.js'
import type { CandidateGrid } from '../candidates/grid.js'
import { runTrial, type Cause, type LastOption } from '../candidates/trial.js'
import type { Supposition } from './pattern.js'
import { traceTrial } from './suppositions.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** Refutations are gathered this many at a time, and the shortest is reported first. */
const BATCH = 24

interface Refutation {
  supposition: Supposition
  deadEnd: LastOption
}

function deduce({ supposition, deadEnd }: Refutation): Deduction {
  const { candidate, links, contradiction } = supposition
  const outcome =
    contradiction.kind === 'cell'
      ? { digits: [candidate.digit], secondaryCells: [deadEnd.cell] }
      : { digits: [candidate.digit, deadEnd.digit], secondaryUnits: [deadEnd.unit] }
  return {
    eliminations: [candidate],
    sketch: () => ({
      ...outcome,
      cells: [candidate.cell],
      candidates: [...new Set(links.map(({ to }) => to))],
      links,
      supposition,
    }),
  }
}

/** Strikes a candidate that, by singles alone, would leave a cell with no digit or a digit with no place. */
function findForcingChains(grid: CandidateGrid, report: Report): boolean {
  const { size, candidates } = grid
  const causes = new Array<Cause>(candidates.length * size)
  const harmless = new Array<number>(candidates.length).fill(0)
  const batch: Refutation[] = []
  const reportBatch = () =>
    batch
      .splice(0)
      .sort((first, second) => first.supposition.links.length - second.supposition.links.length)
      .some((refutation) => report(deduce(refutation)))

  for (let cell = 0; cell < candidates.length; cell++) {
    for (const digit of digitsIn(candidates[cell] & ~harmless[cell])) {
      const assumption = { cell, digit }
      const { forced, deadEnd } = runTrial(grid, assumption, causes)
      if (deadEnd) batch.push({ deadEnd, supposition: traceTrial(grid, forced, deadEnd, causes) })
      // What follows from a harmless assumption is harmless too, and needs no trial of its own.
      else for (const implied of forced) harmless[implied.cell] |= digitBit(implied.digit)
      if (batch.length === BATCH && reportBatch()) return true
    }
  }
  return reportBatch()
}

export const FORCING_CHAIN: TechniqueDescriptor<'forcing-chain'> = {
  name: 'forcing-chain',
  rungs: [{ rating: 8.0, find: findForcingChains }],
  practice: {
    sizes: { classic: [9, 12], latin: [9, 12, 16], diagonal: [6, 9] },
    rareIfSymmetric: { latin: [9, 12, 16] },
  },
}
