import { digitsIn } from '../../model/digits.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import { sees } from '../candidates/layout.js'
import { cellsWithCount } from '../candidates/sight.js'
import { sketchPath, type Sketch } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

const MIN_CELLS = 4

/** Paths multiply on a large board full of one pair. The shortest are tried first. */
const MAX_PATHS = 5_000

/** Whether a cell sees two cells of the chain that are an odd distance apart, and not just neighbours. */
function seesBothDigits({ layout }: CandidateGrid, chain: number[], cell: number): boolean {
  for (let first = 0; first < chain.length; first++) {
    if (!sees(layout, cell, chain[first])) continue
    for (let second = first + MIN_CELLS - 1; second < chain.length; second += 2) {
      if (sees(layout, cell, chain[second])) return true
    }
  }
  return false
}

function sketchRemotePair(grid: CandidateGrid, chain: number[]): Sketch {
  const digits = digitsIn(grid.candidates[chain[0]])
  const path = chain.flatMap((cell, at) => [at, at + 1].map((turn) => ({ cell, digit: digits[turn % 2] })))
  return {
    ...sketchPath(path),
    digits,
    cells: chain.filter((_, at) => at % 2 === 0),
    secondaryCells: chain.filter((_, at) => at % 2 === 1),
  }
}

/** Cells with the same two candidates, each seeing the next, take the two digits in turn. */
function findRemotePairs(grid: CandidateGrid, report: Report): boolean {
  const { layout, candidates } = grid
  const pairCells = cellsWithCount(grid, 2)
  const chains = pairCells.map((cell) => [cell])
  for (const chain of chains) {
    const last = chain[chain.length - 1]
    const pair = candidates[last]
    if (chain.length >= MIN_CELLS && chain[0] < last) {
      const targets = []
      for (let cell = 0; cell < candidates.length; cell++) {
        if (candidates[cell] & pair && !chain.includes(cell) && seesBothDigits(grid, chain, cell))
          targets.push(cell)
      }
      const eliminations = candidatesIn(grid, targets, pair)
      if (eliminations.length > 0 && report({ eliminations, sketch: () => sketchRemotePair(grid, chain) }))
        return true
    }
    if (chains.length >= MAX_PATHS) continue
    for (const next of pairCells) {
      if (candidates[next] === pair && sees(layout, last, next) && !chain.includes(next))
        chains.push([...chain, next])
    }
  }
  return false
}

export const REMOTE_PAIR: TechniqueDescriptor<'remote-pair'> = {
  name: 'remote-pair',
  rungs: [{ rating: 6.5, find: findRemotePairs }],
  practice: { sizes: { classic: [6, 9], diagonal: [6, 9] } },
}
