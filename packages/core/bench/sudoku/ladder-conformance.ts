import { join } from 'node:path'
import { explainSudoku } from '../../src/games/sudoku/logic/explain.js'
import { difficultyOf, gradeSudoku } from '../../src/games/sudoku/logic/grade.js'
import { requireOneSolution } from '../../src/games/sudoku/solver/solve.js'
import { toSudoku } from '../../src/games/sudoku/text/read.js'
import { readLines } from './data.js'
import { passesCase, readTechniqueCases } from './technique-cases.js'

/** Above this, Sudoku Explainer has techniques that the ladder lacks, and the other way round. */
const TOP_EXACT_RATING = 4.4

/** Prints the share of outcomes that are true against its target. No outcomes at all is a miss. */
function meets(name: string, outcomes: boolean[], targetPercent: number): boolean {
  const passed = outcomes.filter(Boolean).length
  const percent = (100 * passed) / outcomes.length
  const isMet = percent >= targetPercent
  const figure = `${passed} of ${outcomes.length} (${percent.toFixed(2)}%, target ${targetPercent}%)`
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${name}: ${figure}`)
  return isMet
}

function compareWithRating(line: string) {
  const [text, ratingText] = line.split(' ')
  const puzzle = toSudoku(text)
  const expected = Number(ratingText)
  const solution = requireOneSolution(puzzle)
  const { rating, difficulty } = gradeSudoku(puzzle)
  const { steps, solved } = explainSudoku(puzzle)
  const soundness = steps.map(
    ({ placements, eliminations }) =>
      placements.every(({ cell, digit }) => solution[cell] === digit) &&
      eliminations.every(({ cell, digit }) => solution[cell] !== digit),
  )
  return { expected, rating, isSameLevel: difficulty === difficultyOf(puzzle, expected), solved, soundness }
}

function checkRated(file: string): boolean {
  const results = readLines(file).map(compareWithRating)
  const exact = results
    .filter(({ expected }) => expected <= TOP_EXACT_RATING)
    .map(({ expected, rating }) => rating === expected)
  const sameLevel = results.map(({ isSameLevel }) => isSameLevel)
  const finished = results.map(({ solved }) => solved)
  const sound = results.flatMap(({ soundness }) => soundness)
  return [
    meets(`rated: exact rating up to ${TOP_EXACT_RATING}`, exact, 99.5),
    meets('rated: same level', sameLevel, 97),
    meets('rated: explained to the end', finished, 99.5),
    meets('rated: right steps', sound, 100),
  ].every(Boolean)
}

function checkCases(file: string): boolean {
  const found: boolean[] = []
  const refused: boolean[] = []
  for (const techniqueCase of readTechniqueCases(file)) {
    const { line, technique, isNegative } = techniqueCase
    const passes = passesCase(techniqueCase)
    if (!passes) console.log(`     ${technique} fails on line ${line}`)
    if (isNegative) refused.push(passes)
    else found.push(passes)
  }
  return [
    meets('technique-cases: found exactly', found, 100),
    meets('technique-cases: nothing found in the -x cases', refused, 100),
  ].every(Boolean)
}

/** Checks grades, explanations and techniques against the files in `dir`/sudoku. False if a target is missed. */
export function checkLadder(dir: string): boolean {
  const casesPass = checkCases(join(dir, 'sudoku', 'technique-cases.txt'))
  return checkRated(join(dir, 'sudoku', 'rated.txt')) && casesPass
}
