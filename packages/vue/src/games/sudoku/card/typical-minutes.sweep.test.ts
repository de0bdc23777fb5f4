// @vitest-environment node
import { availableDifficulties, estimateSolveTime, generateSudoku } from '@puzzle-widgets/core'
import { expect, test } from 'vitest'
import { typicalMinutes } from './typical-minutes.js'

const SHAPES = [4, 6, 9, 12, 16].flatMap((size) =>
  ['classic', 'latin', 'diagonal'].map((variant) => ({ size, variant })),
)

test.each(SHAPES)('the minutes of a $size×$size $variant follow the estimates of its puzzles', (shape) => {
  // The harder levels of a large board take too long to make in any number.
  const levels = availableDifficulties(shape).slice(0, shape.size > 9 ? 3 : undefined)
  for (const difficulty of levels) {
    const estimates = Array.from({ length: 9 }, (_, seed) =>
      estimateSolveTime(generateSudoku({ ...shape, difficulty, seed })),
    )
    const median = estimates.sort((a, b) => a - b)[4] / 60
    const ratio = typicalMinutes({ ...shape, difficulty: difficulty }) / median
    expect.soft(Math.max(ratio, 1 / ratio), difficulty).toBeLessThan(1.6)
  }
})
