import { basename } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { SlidingEffort } from '../../src/games/sliding/solve.js'
import { patternHeuristic } from '../../src/games/sliding/solver/heuristic.js'
import { solves } from '../../src/games/sliding/testing/boards.oracle.js'
import { BIG_SIDES, randomCases, readCases, type Case } from './cases.js'
import { cpuTimed, measure, summarize } from './measure.js'
import { solvePlainly } from './plain-ida-star.js'

const RACED_BOARDS = 10

/** From this length on, `best` mostly runs out of steps and the plain search takes hours. */
const BEYOND_EXACT_SEARCH = 70

/** Times the solver on .tsv files of boards, or on generated boards if there are none. */
export function benchSliding(files: string[]): void {
  const read = files.map((file) => ({ name: basename(file), cases: readCases(file) }))
  const given = read.filter(({ cases }) => cases.length > 0)
  const generated = [
    { name: 'random 3×3', cases: randomCases(3, 1000) },
    { name: 'random 4×4', cases: randomCases(4, 50) },
    { name: 'random 5×5', cases: randomCases(5, 10) },
  ]
  console.log('Sliding solver (CPU time; every solution is verified by replay)')
  benchTables()
  for (const { name, cases } of given.length > 0 ? given : generated) {
    printRow(name, cases, 'fast')
    if (cases.some(({ shortest = 0, board }) => board.rows === 4 && shortest >= BEYOND_EXACT_SEARCH)) continue
    printRow(name, cases, 'best')
    if (cases.every(({ board }) => board.rows === 4)) racePlainSearch(cases.slice(0, RACED_BOARDS))
  }
  for (const side of BIG_SIDES) {
    printRow(`random ${side}×${side}`, randomCases(side, 10), 'fast')
    printRow(`random ${side}×${side}`, randomCases(side, 3), 'best')
  }
}

function printRow(name: string, cases: Case[], effort: SlidingEffort): void {
  const measurement = measure(cases, effort)
  console.log(`  ${name}, ${effort}: ${summarize(measurement)}`)
  if (measurement.wrong > 0) throw new Error(`The solver is wrong on ${name}.`)
}

/** The tables are built once in a process, so this has to come before any 4×4 is solved. */
function benchTables(): void {
  setFlagsFromString('--expose-gc')
  const collect: () => void = runInNewContext('gc')
  const megabytes = () => {
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return (heapUsed + arrayBuffers) / 2 ** 20
  }
  const liveMegabytes = () => {
    // Buffers are freed in the background, which the second collection waits for.
    collect()
    collect()
    return megabytes()
  }
  const before = liveMegabytes()
  const { ms } = cpuTimed(() => patternHeuristic({ rows: 4, cols: 4 }))
  const [built, held] = [megabytes(), liveMegabytes()].map((after) => (after - before).toFixed(1))
  console.log(
    `  4×4 tables: ready in ${ms.toFixed(0)} ms; ${held} MB held, ${built} MB before collecting garbage`,
  )
}

function racePlainSearch(cases: Case[]): void {
  const plain = cpuTimed(() => cases.map(({ board }) => solvePlainly(board)))
  const known = cases.map(({ board }, index) => ({ board, shortest: plain.result[index].length }))
  const { totalMs, wrong } = measure(known, 'best')
  if (wrong > 0 || !cases.every(({ board }, index) => solves(board, plain.result[index]))) {
    throw new Error('The solver and the plain search disagree.')
  }
  const times = `${totalMs.toFixed(0)} ms against ${plain.ms.toFixed(0)} ms on the first ${cases.length}`
  const speedUp = (plain.ms / totalMs).toFixed(1)
  console.log(`    ${speedUp}× as fast as IDA* with Manhattan distance and linear conflict: ${times}`)
}
