import { join } from 'node:path'
import { explainSudoku } from '../../src/games/sudoku/logic/explain.js'
import type { Step } from '../../src/games/sudoku/logic/step.js'
import type { Supposition } from '../../src/games/sudoku/logic/techniques/pattern.js'
import type { Sudoku } from '../../src/games/sudoku/model/puzzle.js'
import { requireOneSolution } from '../../src/games/sudoku/solver/solve.js'
import { toSudoku } from '../../src/games/sudoku/text/read.js'
import { readPuzzles } from './data.js'
import { percentile, rounded } from '../statistics.js'
import { cpuTime } from '../timing.js'

const MAX_MEAN_SECONDS = 3
const MAX_FORCING_STEPS = 330
const BENCH_PUZZLES = 100

const sizeOf = ({ cases }: Supposition): number => cases.reduce((size, each) => size + sizeOf(each), 1)

function explainTimed(puzzle: Sudoku) {
  const solution = requireOneSolution(puzzle)
  let explanation = { steps: [] as Step[], solved: false }
  const ms = cpuTime(() => (explanation = explainSudoku(puzzle)))
  const isRight = explanation.steps.every(
    ({ placements, eliminations }) =>
      placements.every(({ cell, digit }) => solution[cell] === digit) &&
      eliminations.every(({ cell, digit }) => solution[cell] !== digit),
  )
  return { ms, steps: explanation.steps, isExplained: explanation.solved && isRight }
}

function measure(file: string, stride: number) {
  const results = readPuzzles(file)
    .filter((_, index) => index % stride === 0)
    .map((text) => explainTimed(toSudoku(text)))
  const steps = results.flatMap((result) => result.steps)
  const times = results.map(({ ms }) => ms)
  const trees = steps.flatMap(({ kind, pattern }) =>
    kind === 'case-split' && pattern.supposition ? sizeOf(pattern.supposition) : [],
  )
  return {
    puzzles: results.length,
    explained: results.filter(({ isExplained }) => isExplained).length,
    meanMs: rounded(times.reduce((total, ms) => total + ms) / times.length),
    maxMs: rounded(Math.max(...times)),
    forcingChains: steps.filter(({ kind }) => kind === 'forcing-chain').length,
    caseSplits: trees.length,
    medianTree: trees.length > 0 ? percentile(trees, 0.5) : 0,
    maxTree: Math.max(0, ...trees),
  }
}

/** Explains samples of the two hard lists in `dir`/sudoku. False if a target is missed. */
export function checkExplaining(dir: string): boolean {
  const hardest = measure(join(dir, 'sudoku', 'hardest-11plus.txt'), 20)
  const top = measure(join(dir, 'sudoku', 'top1465.txt'), 15)
  const forcing = top.forcingChains + top.caseSplits
  const rows: [boolean, string][] = [
    [
      hardest.explained === hardest.puzzles,
      `hardest-11plus, every 20th: ${hardest.explained} of ${hardest.puzzles} explained with no wrong step`,
    ],
    [
      hardest.meanMs <= 1000 * MAX_MEAN_SECONDS,
      `hardest-11plus, every 20th: a mean of ${hardest.meanMs} CPU ms (target ${MAX_MEAN_SECONDS} s)`,
    ],
    [
      top.explained === top.puzzles,
      `top1465, every 15th: ${top.explained} of ${top.puzzles} explained with no wrong step`,
    ],
    [
      forcing <= MAX_FORCING_STEPS,
      `top1465, every 15th: ${forcing} forcing chains and case splits (target ${MAX_FORCING_STEPS})`,
    ],
  ]
  for (const [isMet, text] of rows) console.log(`${isMet ? 'ok  ' : 'MISS'} ${text}`)
  return rows.every(([isMet]) => isMet)
}

export function benchExplaining(files: string[]): void {
  if (files.length === 0) throw new Error('Name a file of Sudokus to explain.')
  for (const file of files) {
    const stride = Math.ceil(readPuzzles(file).length / BENCH_PUZZLES)
    console.log(
      `\nExplaining one puzzle in ${stride} of ${file}. A tree's size is its number of suppositions.`,
    )
    console.table([measure(file, stride)])
  }
}
