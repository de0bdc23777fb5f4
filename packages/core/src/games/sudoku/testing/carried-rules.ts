// Jigsaws and killers for tests of reading and writing. They are well-formed, and need have no solution.

import fc from 'fast-check'
import { createRandom, randomBelow } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import type { Cage } from '../constraints/constraint.js'
import type { Sudoku } from '../model/puzzle.js'

const anySize = fc.constantFrom(4 as const, 6 as const, 9 as const)

const anyCells = (size: number) =>
  fc.oneof(
    fc.constant(range(size * size).fill(0)),
    fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: size })), {
      minLength: size * size,
      maxLength: size * size,
    }),
  )

function sumFor(cells: readonly number[], size: number, share: number): number {
  const least = (cells.length * (cells.length + 1)) / 2
  return least + Math.floor(share * (cells.length * (size - cells.length) + 1))
}

/** Scattered regions, and cages that overlap, leave cells out or have no sum. */
export const anyCarrier = anySize.chain((size) => {
  const labels = range(size * size).map((cell) => cell % size)
  const regions = fc.shuffledSubarray(labels, { minLength: labels.length })
  const cage = fc
    .tuple(fc.shuffledSubarray(range(size * size), { minLength: 1, maxLength: size }), fc.option(fc.nat(99)))
    .map(([cells, share]): Cage => ({ sum: share === null ? null : sumFor(cells, size, share / 100), cells }))
  const cages = fc.array(cage, { maxLength: 30 })
  const grid = { size: fc.constant(size), cells: anyCells(size) }
  return fc.oneof(
    fc.record({ ...grid, variant: fc.constant('jigsaw' as const), regions }),
    fc.record({ ...grid, variant: fc.constant('killer' as const), cages }),
    fc.record({ ...grid, variant: fc.constant('killer' as const), regions, cages }),
  ) as fc.Arbitrary<Sudoku>
})

/** Connected regions and cages that cover the board, in reading order, as every program can write them. */
export const anyTidyCarrier = fc
  .tuple(anySize, fc.constantFrom('jigsaw', 'killer', 'both'), fc.nat())
  .chain(([size, kind, seed]) =>
    anyCells(size).map((cells): Sudoku => {
      const random = createRandom(seed)
      // Any stretch of a path that snakes through the board is connected.
      const snake = range(size * size).map((step) => {
        const [row, along] = [Math.floor(step / size), step % size]
        return row * size + (row % 2 ? size - 1 - along : along)
      })
      const turn = (cell: number) => (seed % 2 ? (cell % size) * size + Math.floor(cell / size) : cell)
      const cages: Cage[] = []
      for (const path = snake.map(turn); path.length > 0;) {
        const own = path.splice(0, 1 + randomBelow(random, 4)).sort((a, b) => a - b)
        cages.push({ sum: sumFor(own, size, random()), cells: own })
      }
      cages.sort((first, second) => first.cells[0] - second.cells[0])
      // Each pair of rows is cut in two by a step.
      const regions = range(size * size).map((cell) => {
        const [row, column] = [Math.floor(cell / size), cell % size]
        if (row === size - 1 && size % 2) return row
        return row - (row % 2) + Number(column >= (row % 2 ? 1 : size - 1))
      })
      if (kind === 'jigsaw') return { size, variant: 'jigsaw', cells, regions }
      return { size, variant: 'killer', cells, cages, ...(kind === 'both' && { regions }) }
    }),
  )
