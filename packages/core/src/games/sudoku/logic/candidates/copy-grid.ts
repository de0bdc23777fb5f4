import type { CandidateGrid } from './grid.js'

export function copyGrid(grid: CandidateGrid): CandidateGrid {
  return {
    ...grid,
    values: grid.values.slice(),
    candidates: grid.candidates.slice(),
    missing: grid.missing.slice(),
    places: grid.places.slice(),
  }
}
