import type { Candidate } from '../types.js'
import { eliminate, place, type CandidateGrid } from './grid.js'
import type { Pattern, Technique } from './step.js'

/** A pattern as a finder gives it: units are ids, and empty fields are left out. */
export interface Sketch extends Partial<Omit<Pattern, 'units' | 'secondaryUnits'>> {
  units?: number[]
  secondaryUnits?: number[]
}

export interface Deduction {
  placement?: Candidate
  eliminations?: Candidate[]
  /** Rating never asks for the pattern, so it is built on demand. Call this before the grid changes. */
  sketch(): Sketch
}

/** Takes a deduction, and returns true to end the search. */
export type Report = (deduction: Deduction) => boolean

/** Reports every deduction of a technique, simplest first, and returns true if it was told to stop. */
export type Finder = (grid: CandidateGrid, report: Report) => boolean

interface Rung {
  technique: Technique
  rating: number
  find: Finder
}

/** Rungs in the order in which they are tried. Ratings never fall. */
export type Ladder = readonly Rung[]

export interface RungDeduction {
  rung: Rung
  deduction: Deduction
}

export function findEasiest(grid: CandidateGrid, ladder: Ladder, maxRating = Infinity): RungDeduction | null {
  let deduction: Deduction | undefined
  const takeFirst: Report = (found) => {
    deduction = found
    return true
  }
  for (const rung of ladder) {
    if (rung.rating > maxRating) break
    rung.find(grid, takeFirst)
    if (deduction) return { rung, deduction }
  }
  return null
}

export function applyDeduction(grid: CandidateGrid, { placement, eliminations }: Deduction): void {
  if (placement) place(grid, placement.cell, placement.digit)
  if (eliminations) for (const { cell, digit } of eliminations) eliminate(grid, cell, digit)
}
