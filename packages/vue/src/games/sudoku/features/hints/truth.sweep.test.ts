// Holds the English sentences to the board, over generated puzzles of every variant.

import { explainSudoku, findSteps, generateSudoku, parseSudokus, solveSudoku } from '@puzzle-widgets/core'
import { range } from '@puzzle-widgets/core/internal'
import { describe, expect, it } from 'vitest'
import { ref } from 'vue'
import { BEYOND_PATTERNS } from '../../../../testing/puzzles.js'
import { sudokuFeaturesMessages } from '../../messages/features.js'
import { drawArgument, drawStep } from './draw.js'
import { isTrue, lessonOf } from './reading.oracle.js'
import { outcomeForms, reasonForms } from './reasons.oracle.js'
import { walkOf } from './walk.js'
import { walkForms } from './walks.oracle.js'
import { stepWording } from './wording.js'

const ENGLISH = { locale: ref('en'), overrides: () => undefined }
const TECHNIQUES = Object.keys(sudokuFeaturesMessages.english.techniques)

/** A solver seldom needs the rare patterns, so they are also looked for where easier ones would do. */
function otherSteps({ puzzle, values, eliminated }) {
  return TECHNIQUES.filter((technique) => technique !== 'case-split')
    .flatMap((technique) => findSteps({ ...puzzle, cells: values }, technique, { eliminated }))
    .filter(({ kind }, at, all) => all.findIndex((other) => other.kind === kind) === at)
}

function lessonsOf(puzzle, index) {
  const values = [...puzzle.cells]
  const eliminated = []
  const { solution } = solveSudoku(puzzle)
  const { steps } = explainSudoku(puzzle)
  const searched =
    index < 3 ? [puzzle.variant === 'classic' && steps[0], steps.findLast(({ rating }) => rating > 4)] : []
  return steps.flatMap((step) => {
    const position = { puzzle, values: [...values], eliminated: [...eliminated] }
    for (const { cell, digit } of step.placements) values[cell] = digit
    eliminated.push(...step.eliminations)
    return [step, ...(searched.includes(step) ? otherSteps(position) : [])].map((each) =>
      lessonOf(each, position, solution),
    )
  })
}

const generated = (variant, difficulty, count) =>
  range(count).map((seed) => generateSudoku({ variant, difficulty, seed }))

const LESSONS = Object.entries({
  classic: [
    ...generated('classic', 'master', 20),
    ...['bug', 'remote-pair'].map((technique) => generateSudoku({ technique, seed: 0 })),
  ],
  latin: generated('latin', 'master', 4),
  diagonal: [...generated('diagonal', 'master', 2), ...parseSudokus(BEYOND_PATTERNS)],
  jigsaw: generated('jigsaw', 'master', 3),
  killer: generated('killer', 'expert', 3),
}).map(([variant, puzzles]) => [variant, puzzles.flatMap(lessonsOf)])

const asItIs = (text) => text

/** The false sentences of a step's explanation, once `change` has been made to them. */
function falseReasons(lesson, change = asItIs) {
  const why = change(stepWording(lesson.step, lesson.puzzle, ENGLISH).why())
  return [reasonForms, outcomeForms].every((forms) => isTrue(why, lesson, forms(lesson))) ? [] : [why]
}

function falseLinks(lesson, change = asItIs) {
  let stop
  const forms = walkForms(lesson, () => drawArgument(stop.argument(), [], lesson.position))
  return walkOf(lesson.step, lesson.puzzle, ENGLISH).flatMap((each) => {
    const text = change((stop = each).text())
    return isTrue(text, lesson, forms) ? [] : [text]
  })
}

describe.each(LESSONS)('in %s puzzles', (_, lessons) => {
  it('every reason is true, and names only units that the puzzle has', () => {
    expect(lessons.flatMap((lesson) => falseReasons(lesson))).toEqual([])
  })

  it('every sentence of a walk follows from those before it', () => {
    expect(lessons.flatMap((lesson) => falseLinks(lesson))).toEqual([])
  })

  it('arrows stay on the board, and what is struck is crossed', () => {
    for (const { step, position, puzzle } of lessons.filter(
      (lesson) => lesson.step.eliminations.length > 0,
    )) {
      const whole = drawStep(step, position)
      const last = walkOf(step, puzzle, ENGLISH)
        .slice(-2)
        .map(({ argument }) => drawArgument(argument(), [], position))
      const points = [whole, ...last].flatMap(({ links }) =>
        links.flatMap(({ path, head }) => `${path} ${head}`.match(/NaN|-?[\d.]+/g)),
      )
      expect(points.filter((at) => !(at >= -0.1 && at <= 9.1))).toEqual([])
      const crossed = [...whole.notes].flatMap(([cell, notes]) =>
        notes.filter(({ role }) => role === 'strike').map(({ digit }) => `${cell}=${digit}`),
      )
      expect(crossed.sort()).toEqual(step.eliminations.map(({ cell, digit }) => `${cell}=${digit}`).sort())
    }
  })
})

describe('the check itself', () => {
  const lessons = LESSONS.flatMap(([, own]) => own)
  const withFirstNumberOff = (text) => text.replace(/(?<!Rule of 4?|BUG\+)\d/, (digit) => (digit % 9) + 1)
  const kindsOf = (some) => new Set(some.map(({ step }) => step.kind))

  it('reads every technique', () => {
    expect(TECHNIQUES.filter((name) => !lessons.some(({ step }) => step.technique === name))).toEqual([])
  })

  it('catches a wrong number in each kind of reason and walk', () => {
    expect(kindsOf(lessons.filter((lesson) => falseReasons(lesson, withFirstNumberOff).length > 0))).toEqual(
      kindsOf(lessons),
    )
    const walked = lessons.filter(({ step, puzzle }) => walkOf(step, puzzle, ENGLISH).length > 0)
    expect(kindsOf(walked.filter((lesson) => falseLinks(lesson, withFirstNumberOff).length > 0))).toEqual(
      kindsOf(walked),
    )
  })

  it('catches a jigsaw’s region that is called a box', () => {
    const asBoxes = (text) => text.replaceAll('region', 'box')
    expect(new Map(LESSONS).get('jigsaw').flatMap((lesson) => falseReasons(lesson, asBoxes))).not.toEqual([])
  })
})
