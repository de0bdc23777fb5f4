import { describe, expect, it } from 'vitest'
import { BOT_STRENGTHS } from '../../../game/opponents.js'
import { createSession } from '../../../game/session.js'
import { quickOr } from '../../../testing/sweep.js'
import { generateSudoku } from '../generator/generate.js'
import { DIFFICULTIES } from '../model/levels.js'
import { sudokuCompletion, sudokuRules } from '../play/rules.js'
import { toSudoku } from '../text/read.js'
import { milestonesOf } from '../../../game/bot.js'
import { sudokuBasics } from '../basics.js'
import { playSudokuBot } from './bot.js'

const sudokuBotMilestones = (puzzle, strength) =>
  milestonesOf(sudokuBasics, puzzle, playSudokuBot(puzzle, strength))
import { explainSudoku } from './explain.js'
import { estimateSolveTime } from './grade.js'

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

describe('the Sudoku bot', () => {
  it.each(DIFFICULTIES)('wins a %s puzzle with the digits of the ladder, in their order', (difficulty) => {
    const puzzle = generateSudoku({ difficulty, seed: 'bot' })
    const log = playSudokuBot(puzzle, 'medium')
    const session = createSession(sudokuRules, puzzle, { log })
    expect([session.status, session.mistakes]).toEqual(['won', 0])
    expect(log.map(({ move: { cell, digit } }) => ({ cell, digit }))).toEqual(
      explainSudoku(puzzle).steps.flatMap(({ placements }) => placements),
    )
  })

  it.each([
    ['an empty grid', toSudoku('.'.repeat(81))],
    ...quickOr([], [['an empty 16×16', toSudoku('.'.repeat(256))]]),
    ['a diagonal 6×6', generateSudoku({ size: 6, variant: 'diagonal', seed: 1 })],
  ])('wins %s', (_, puzzle) => {
    expect(createSession(sudokuRules, puzzle, { log: playSudokuBot(puzzle, 'hard') }).status).toBe('won')
  })

  it('takes about the typical time at medium, longer at easy and less at hard, the same each time', () => {
    for (let seed = 0; seed < quickOr(2, 10); seed++) {
      const puzzle = generateSudoku({ difficulty: 'medium', seed })
      const [easy, medium, hard] = BOT_STRENGTHS.map((strength) => sudokuBotMilestones(puzzle, strength))
      expect(Math.abs(medium[99] / 1000 / estimateSolveTime(puzzle) - 1)).toBeLessThanOrEqual(0.101)
      expect(easy[99]).toBeGreaterThan(medium[99])
      expect(hard[99]).toBeLessThan(medium[99])
      expect(medium).toEqual(sudokuBotMilestones(puzzle, 'medium').sort((a, b) => a - b))
    }
  })

  it('thinks longer before a digit that needs a hard step', () => {
    const puzzle = generateSudoku({ difficulty: 'expert', seed: 'pace' })
    const log = playSudokuBot(puzzle, 'medium')
    const waits = { afterPattern: [], plain: [] }
    let placed = 0
    explainSudoku(puzzle).steps.forEach(({ placements }, index, steps) => {
      if (placements.length === 0) return
      const kind = steps[index - 1]?.eliminations.length ? 'afterPattern' : 'plain'
      waits[kind].push(log[placed].at - (log[placed - 1]?.at ?? 0))
      placed++
    })
    expect(mean(waits.afterPattern)).toBeGreaterThan(4 * mean(waits.plain))
  })
})

it('counts an entry as progress unless it clashes, whether or not it is right', () => {
  const start = sudokuRules.start(toSudoku('1...............'))
  const after = (cell, digit) => sudokuCompletion(sudokuRules.apply(start, { type: 'enter', cell, digit }))
  expect([sudokuCompletion(start), after(1, 1), after(1, 2), after(1, 3)]).toEqual([0, 0, 1 / 15, 1 / 15])
})
