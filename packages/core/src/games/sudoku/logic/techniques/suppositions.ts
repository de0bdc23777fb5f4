// Turns failed trials into suppositions that a reader can follow, with only the links that the failure depends on.

import type { Candidate, UnitId } from '../../model/puzzle.js'
import type { CandidateGrid } from '../candidates/grid.js'
import type { CaseTree } from '../candidates/case-tree.js'
import { IN_CELL, optionsOf, runTrial, type Cause, type LastOption } from '../candidates/trial.js'
import { cageSumsOf, groundsOf } from '../candidates/trial-sums.js'
import type { ChainLink, Contradiction, Supposition } from './pattern.js'

/** One supposition on the way to a contradiction: what it forced, and what has been shown of that. */
interface Level {
  forced: LastOption[]
  links: ChainLink[]
  shownTrue: Set<LastOption>
  shownFalse: Set<number>
}

const plain = ({ cell, digit }: Candidate): Candidate => ({ cell, digit })

const same = (first: Candidate, second: Candidate) =>
  first.cell === second.cell && first.digit === second.digit

const levelOf = (forced: LastOption[]): Level => ({
  forced,
  links: [],
  shownTrue: new Set([forced[0]]),
  shownFalse: new Set(),
})

function unitId({ layout }: CandidateGrid, id: number): UnitId {
  const { unit, index } = layout.units[id]
  return { unit, index }
}

const contradictionAt = (grid: CandidateGrid, { cell, digit, unit }: LastOption): Contradiction =>
  unit === IN_CELL ? { kind: 'cell', cell } : { kind: 'unit', unit: unitId(grid, unit), digit }

/** Adds the links that show why candidates were struck, each to the level at which it follows. */
function showStruck(grid: CandidateGrid, levels: Level[], causes: Cause[], options: Candidate[]): void {
  function showFalse(struck: Candidate): void {
    const id = struck.cell * grid.size + struck.digit - 1
    const cause = causes[id]
    const [level] = levels.filter(({ forced }) => forced.includes('sum' in cause ? cause.after : cause))
    if (level.shownFalse.has(id)) return
    level.shownFalse.add(id)
    if ('sum' in cause) {
      groundsOf(grid, cause, struck).forEach(showFalse)
      level.links.push({ from: plain(level.forced[0]), to: struck, strong: false, sum: cause.sum.equation })
      return
    }
    showTrue(cause, level)
    level.links.push({ from: plain(cause), to: struck, strong: false })
  }
  function showTrue(forced: LastOption, { shownTrue, links }: Level): void {
    if (shownTrue.has(forced)) return
    shownTrue.add(forced)
    const to = plain(forced)
    const rivals = optionsOf(grid, forced).filter((option) => !same(option, to))
    rivals.forEach(showFalse)
    const reason = forced.unit === IN_CELL ? {} : { unit: unitId(grid, forced.unit) }
    for (const from of rivals) links.push({ from, to, strong: true, ...reason })
  }
  options.forEach(showFalse)
}

/** For a trial that has just reached its dead end. */
export function traceTrial(
  grid: CandidateGrid,
  forced: LastOption[],
  deadEnd: LastOption,
  causes: Cause[],
): Supposition {
  const level = levelOf(forced)
  showStruck(grid, [level], causes, optionsOf(grid, deadEnd))
  const contradiction = contradictionAt(grid, deadEnd)
  return { candidate: plain(forced[0]), links: level.links, cases: [], contradiction }
}

/** Runs a tree's trials again, to learn their causes. */
export function traceTree(grid: CandidateGrid, root: CaseTree): Supposition {
  const causes = new Array<Cause>(grid.candidates.length * grid.size)
  function trace(before: CandidateGrid, { candidate, end, cases }: CaseTree, around: Level[]): Supposition {
    const trial = runTrial(before, candidate, causes, cageSumsOf(grid.layout))
    const level = levelOf(trial.forced)
    const levels = [...around, level]
    const traced = cases.map((tree) => trace(trial.grid, tree, levels))
    const struck = optionsOf(grid, end).filter(
      (option) => !cases.some((tree) => same(tree.candidate, option)),
    )
    showStruck(grid, levels, causes, struck)
    return { candidate, links: level.links, cases: traced, contradiction: contradictionAt(grid, end) }
  }
  return trace(grid, root, [])
}
