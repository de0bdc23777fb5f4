import type { Candidate } from '../types.js'
import type { CandidateGrid } from './grid.js'
import type { RungDeduction } from './rung.js'
import type { Step } from './step.js'

const inReadingOrder = (first: Candidate, second: Candidate): number =>
  first.cell - second.cell || first.digit - second.digit

/** A deduction as plain data. The grid must still be as the finder saw it. */
export function toStep({ layout: { units } }: CandidateGrid, { rung, deduction }: RungDeduction): Step {
  const { placement, eliminations = [] } = deduction
  const sketch = deduction.sketch()
  const namesOf = (ids: number[] = []) => ids.map((id) => ({ unit: units[id].unit, index: units[id].index }))
  return {
    technique: rung.technique,
    rating: rung.rating,
    placements: placement ? [placement] : [],
    eliminations: [...eliminations].sort(inReadingOrder),
    pattern: {
      digits: sketch.digits ?? [],
      cells: sketch.cells ?? [],
      units: namesOf(sketch.units),
      secondaryCells: sketch.secondaryCells ?? [],
      secondaryUnits: namesOf(sketch.secondaryUnits),
      candidates: sketch.candidates ?? [],
      links: sketch.links ?? [],
    },
  }
}
