import { eliminate, place, type CandidateGrid } from './candidates/grid.js'
import type { Deduction, Finder, Report, TechniqueDescriptor } from './techniques/technique.js'

interface Rung<Name extends string> {
  technique: TechniqueDescriptor<Name>
  rating: number
  find: Finder
}

/** Rungs in the order in which they are tried. Ratings never fall. */
export type Ladder<Name extends string = string> = readonly Rung<Name>[]

export interface RungDeduction<Name extends string> {
  rung: Rung<Name>
  deduction: Deduction
}

export function ladderOf<Name extends string>(
  ...lists: (readonly TechniqueDescriptor<Name>[])[]
): Ladder<Name> {
  return lists
    .flat()
    .flatMap((technique) => technique.rungs.map(({ rating, find }) => ({ technique, rating, find })))
    .sort((first, second) => first.rating - second.rating)
}

/** The names of a ladder's techniques, easiest first. */
export function techniquesOn<Name extends string>(ladder: Ladder<Name>): Name[] {
  return [...new Set(ladder.map(({ technique }) => technique.name))]
}

export function findEasiest<Name extends string>(
  grid: CandidateGrid,
  ladder: Ladder<Name>,
): RungDeduction<Name> | null {
  let deduction: Deduction | undefined
  const takeFirst: Report = (found) => {
    deduction = found
    return true
  }
  for (const rung of ladder) {
    rung.find(grid, takeFirst)
    if (deduction) return { rung, deduction }
  }
  return null
}

export function applyDeduction(grid: CandidateGrid, { placement, eliminations }: Deduction): void {
  if (placement) place(grid, placement.cell, placement.digit)
  if (eliminations) for (const { cell, digit } of eliminations) eliminate(grid, cell, digit)
}

interface Climb {
  /** That of the hardest step taken, or 0 if there was none. */
  rating: number
  /** In the order of their first use. */
  techniques: string[]
}

/** Takes the easiest step, and changes the grid, until it is full or no rung applies. */
export function climb(grid: CandidateGrid, ladder: Ladder): Climb {
  const techniques: string[] = []
  let rating = 0
  while (grid.blanks > 0) {
    const easiest = findEasiest(grid, ladder)
    if (!easiest) break
    const { rung, deduction } = easiest
    rating = Math.max(rating, rung.rating)
    if (!techniques.includes(rung.technique.name)) techniques.push(rung.technique.name)
    applyDeduction(grid, deduction)
  }
  return { rating, techniques }
}
