import type { Candidate } from '../model/puzzle.js'
import { cellsAt, placesOf, type CandidateGrid } from './candidates/grid.js'
import { applyDeduction, findEasiest, type Ladder, type RungDeduction } from './climb.js'
import type { Technique } from './ladder.js'
import { setName, type ChainLink, type Pattern, type PatternForm } from './techniques/pattern.js'

/** The techniques whose steps name one of the forms. */
type WithForms =
  | 'unique-rectangle'
  | 'als-xz'
  | 'simple-coloring'
  | 'x-chain'
  | 'xy-chain'
  | 'aic'
  | 'nice-loop'
  | 'grouped-aic'

export type PatternKind = PatternForm | Exclude<Technique, WithForms>

/** One deduction. It either places one digit or strikes candidates. */
export interface Step {
  technique: Technique
  /** How to read the pattern: by its form, or by the name of a technique that has just one. */
  kind: PatternKind
  /** On Sudoku Explainer's scale. */
  rating: number
  placements: Candidate[]
  eliminations: Candidate[]
  pattern: Pattern
}

const inReadingOrder = (first: Candidate, second: Candidate): number =>
  first.cell - second.cell || first.digit - second.digit

/** Gives a strong link between places of one digit the unit that it rests on. */
function withUnit(grid: CandidateGrid, link: ChainLink): ChainLink {
  const { from, to, fromCells = [from.cell], toCells = [to.cell] } = link
  if (!link.strong || link.unit || from.digit !== to.digit) return link
  const ends = [...fromCells, ...toCells]
  const id = grid.layout.unitIds[from.cell].find((unit) => {
    const places = cellsAt(grid, unit, placesOf(grid, unit, from.digit))
    return places.length === ends.length && places.every((cell) => ends.includes(cell))
  })
  if (id === undefined) return link
  const { unit, index } = grid.layout.units[id]
  return { ...link, unit: { unit, index } }
}

/** A deduction as plain data. The grid must still be as the finder saw it. */
export function toStep(grid: CandidateGrid, { rung, deduction }: RungDeduction<Technique>): Step {
  const { units } = grid.layout
  const { placement, eliminations = [] } = deduction
  const sketch = deduction.sketch()
  const namesOf = (ids: number[] = []) => ids.map((id) => ({ unit: units[id].unit, index: units[id].index }))
  return {
    technique: rung.technique.name,
    kind: sketch.form ?? (rung.technique.name as PatternKind),
    rating: rung.rating,
    placements: placement ? [placement] : [],
    eliminations: [...eliminations].sort(inReadingOrder),
    pattern: {
      digits: sketch.digits ?? [],
      cells: sketch.cells ?? [],
      units: namesOf(sketch.units),
      secondaryCells: sketch.secondaryCells ?? [],
      secondaryUnits: namesOf(sketch.secondaryUnits),
      ...(sketch.sum && { sum: sketch.sum }),
      candidates: sketch.candidates ?? [],
      links: sketch.links?.map((link) => withUnit(grid, link)) ?? [],
      sets: sketch.sets?.map((set, at) => ({ name: setName(at), ...set })) ?? [],
      supposition: sketch.supposition ?? null,
    },
  }
}

/** Takes the easiest step until none is left. The grid changes only once a step has been looked at. */
export function* stepsOn(grid: CandidateGrid, ladder: Ladder<Technique>): Generator<Step> {
  while (grid.blanks > 0) {
    const easiest = findEasiest(grid, ladder)
    if (!easiest) return
    yield toStep(grid, easiest)
    applyDeduction(grid, easiest.deduction)
  }
}
