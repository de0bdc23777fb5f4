import { measureEffort } from '../../src/games/sudoku/logic/estimate.js'
import { estimateSolveTime } from '../../src/games/sudoku/logic/grade.js'
import { findSolutions } from '../../src/games/sudoku/solver/solve.js'
import { toSudoku } from '../../src/games/sudoku/text/read.js'
import { readLines } from './data.js'
import { dot, leastSquares, percentile, rounded, spearman } from '../statistics.js'

const TERMS = ['entries', 'scanning', 'stalls', 'impasses'] as const
const FOLDS = 10
const FIT_ROUNDS = 20
const TARGET = 0.66

interface Sample {
  text: string
  terms: number[]
  seconds: number
}

function readSample(line: string): Sample {
  const [text, , seconds] = line.split(',')
  const effort = measureEffort(toSudoku(text), findSolutions(text, 1)[0])
  return { text, terms: TERMS.map((term) => effort[term]), seconds: Number(seconds) }
}

/** Minimises the error of the logarithm (by Gauss–Newton), since a few times are ten times the usual. */
function fit(samples: readonly Sample[]): number[] {
  let weights = TERMS.map(() => 1)
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const predicted = samples.map(({ terms }) => dot(terms, weights))
    weights = leastSquares(
      samples.map(({ terms }, at) => terms.map((term) => term / predicted[at])),
      samples.map(({ seconds }, at) => 1 + Math.log(seconds / predicted[at])),
    )
  }
  return weights
}

/** Refits the model to a file of `puzzle,players,mean_seconds`, and says whether it meets the target. */
export function checkEstimate(file: string): boolean {
  const samples = readLines(file).slice(1).map(readSample)
  const actual = samples.map(({ seconds }) => seconds)
  const fits = Array.from({ length: FOLDS }, (_, fold) => fit(samples.filter((_, at) => at % FOLDS !== fold)))
  const heldOut = samples.map(({ terms }, at) => dot(terms, fits[at % FOLDS]))
  const shipped = samples.map(({ text }) => estimateSolveTime(text))
  const results = Object.entries({
    [`${FOLDS}-fold cross-validation`]: heldOut,
    estimateSolveTime: shipped,
  }).map(([model, predicted]) => {
    const correlation = spearman(predicted, actual)
    const errors = predicted.map((seconds, at) => Math.abs(seconds / actual[at] - 1))
    const medianError = rounded(100 * percentile(errors, 0.5))
    return { model, Spearman: rounded(correlation), 'median error %': medianError, ok: correlation >= TARGET }
  })
  console.log(`\nTime estimate on ${samples.length} puzzles (target: Spearman ≥ ${TARGET})`)
  console.table(results)
  const weights = fit(samples).map((weight, at) => `${TERMS[at]}: ${rounded(weight)}`)
  console.log(`Refitted seconds per ${weights.join(', ')}`)
  return results.every(({ ok }) => ok)
}
