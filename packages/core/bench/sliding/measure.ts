import { solveSliding, type SlidingEffort } from '../../src/games/sliding/solve.js'
import { manhattanBound, solves } from '../../src/games/sliding/testing/boards.oracle.js'
import type { Case } from './cases.js'

export interface Measurement {
  count: number
  /** Solutions that fail the replay, beat the known shortest, or are falsely called shortest. */
  wrong: number
  proved: number
  /** Length over the shortest where that is known, or else over the Manhattan bound. */
  meanRatio: number
  worstRatio: number
  basis: 'shortest' | 'Manhattan'
  totalMs: number
  slowestMs: number
}

/** The process's CPU time, which other programs disturb less than they do the clock. */
export function cpuTimed<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(start)
  return { result, ms: (user + system) / 1000 }
}

export function measure(cases: Case[], effort: SlidingEffort): Measurement {
  const basis = cases.every(({ shortest }) => shortest !== undefined) ? 'shortest' : 'Manhattan'
  const sums = { wrong: 0, proved: 0, meanRatio: 0, worstRatio: 0, totalMs: 0, slowestMs: 0 }
  for (const { board, shortest } of cases) {
    const { result, ms } = cpuTimed(() => solveSliding(board, { effort }))
    const { length } = result.moves
    const fitsKnown = shortest === undefined || (result.optimal ? length === shortest : length >= shortest)
    const reference = basis === 'shortest' && shortest !== undefined ? shortest : manhattanBound(board)
    const ratio = length === reference ? 1 : length / reference
    if (!fitsKnown || !solves(board, result.moves)) sums.wrong++
    if (result.optimal) sums.proved++
    sums.meanRatio += ratio / cases.length
    sums.worstRatio = Math.max(sums.worstRatio, ratio)
    sums.totalMs += ms
    sums.slowestMs = Math.max(sums.slowestMs, ms)
  }
  return { count: cases.length, basis, ...sums }
}

export function summarize(measurement: Measurement): string {
  const { count, wrong, proved, meanRatio, worstRatio, basis, totalMs, slowestMs } = measurement
  return [
    `${count - wrong}/${count} verified, ${proved} proved shortest`,
    `${meanRatio.toFixed(3)}× ${basis} (worst ${worstRatio.toFixed(3)}×)`,
    `mean ${(totalMs / count).toFixed(1)} ms, slowest ${slowestMs.toFixed(0)} ms, ${(totalMs / 1000).toFixed(1)} s in all`,
  ].join('; ')
}
