import { expect, it } from 'vitest'
import { bestColumns } from './best-columns.js'

it.for([
  ['a list in a narrow card', 196, 348, 6, 1],
  ['names in a small card', 196, 170, 9, 2],
  ['previews in a square card', 376, 310, 6, 3],
  ['no slim towers in a wide card', 740, 240, 6, 3],
  ['one row of icons in the least box', 196, 50, 6, 6],
] as const)('prefers %s', ([, width, height, games, columns]) => {
  expect(bestColumns({ width, height }, games)).toBe(columns)
})
