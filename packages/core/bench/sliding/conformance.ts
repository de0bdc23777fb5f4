import { join } from 'node:path'
import type { SlidingEffort } from '../../src/games/sliding/solve.js'
import { boardsByDepth } from '../../src/games/sliding/testing/boards.oracle.js'
import { BIG_SIDES, randomCases, readCases, readTable, type Case } from './cases.js'
import { measure, summarize, type Measurement } from './measure.js'

type Target = [description: string, isMet: (measurement: Measurement) => boolean]

const ALL_SHORTEST: Target = ['all shortest', ({ proved, count }) => proved === count]
const ALL_VALID: Target = ['all valid', ({ wrong }) => wrong === 0]
const meanWithin = (limit: number): Target => [`mean ≤ ${limit}×`, ({ meanRatio }) => meanRatio <= limit]
const eachWithin = (limit: number): Target => [`each ≤ ${limit}×`, ({ worstRatio }) => worstRatio <= limit]

/** Checks the solver against the files in `dir`/sliding. Times are printed, and never fail a check. */
export function checkSliding(dir: string): boolean {
  const file = (name: string) => join(dir, 'sliding', `${name}.tsv`)
  const checkFile = (name: string, effort: SlidingEffort, target: Target) =>
    check(name, readCases(file(name)), effort, target)
  console.log('Sliding solver (CPU time; the first 4×4 includes building the tables)')
  return [
    checkEvery3x3(file('3x3-depths')),
    checkFile('80-moves', 'fast', ALL_VALID),
    checkFile('korf-100', 'best', ALL_SHORTEST),
    checkFile('korf-felner-5x5', 'best', meanWithin(1.18)),
    ...BIG_SIDES.flatMap((side) => [
      check(`random ${side}×${side}`, randomCases(side, 8), 'fast', eachWithin(2.05)),
      check(`random ${side}×${side}`, randomCases(side, 2), 'best', eachWithin(1.8)),
    ]),
  ].every(Boolean)
}

function checkEvery3x3(depthsFile: string): boolean {
  const layers = boardsByDepth(3, 3)
  const counts = layers.map((boards, depth) => [depth, boards.length])
  const countsAgree = counts.join(' ') === readTable(depthsFile).join(' ')
  report(countsAgree, `3x3-depths: boards at each of ${layers.length} depths, by breadth-first search`)
  const cases = layers.flatMap((boards, shortest) => boards.map((board) => ({ board, shortest })))
  return check('every 3×3', cases, 'fast', ALL_SHORTEST) && countsAgree
}

function check(name: string, cases: Case[], effort: SlidingEffort, [description, isMet]: Target): boolean {
  const measurement = measure(cases, effort)
  const passed = cases.length > 0 && measurement.wrong === 0 && isMet(measurement)
  report(passed, `${name}, ${effort}, ${description}: ${summarize(measurement)}`)
  return passed
}

function report(passed: boolean, text: string): void {
  console.log(`  ${passed ? 'ok  ' : 'FAIL'} ${text}`)
}
