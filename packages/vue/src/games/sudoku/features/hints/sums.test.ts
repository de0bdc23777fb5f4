import { explainSudoku, generateSudoku, solveSudoku } from '@puzzle-widgets/core'
import { expect, test } from 'vitest'
import { equationOf, sumSentence } from './sums.js'

test('every equation of the rule of 45 holds, and gives the total of its cells in the solution', () => {
  const sentences = new Set()
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const puzzle = generateSudoku({ variant: 'killer', difficulty: 'expert', seed })
    const { solution } = solveSudoku(puzzle)
    for (const { pattern } of explainSudoku(puzzle).steps) {
      sentences.add(sumSentence(pattern))
      const [left, right] = equationOf(pattern)?.split(' = ') ?? []
      if (!left) continue
      const terms = left.replaceAll('− ', '-').replaceAll('+ ', '').split(' ')
      expect(terms.reduce((sum, term) => sum + Number(term), 0)).toBe(Number(right))
      expect(pattern.cells.reduce((sum, cell) => sum + solution[cell], 0)).toBe(Number(right))
    }
  }
  expect([...sentences]).toEqual(expect.arrayContaining(['rule-of-45', 'rule45Filled', 'inniesTotal']))
})
