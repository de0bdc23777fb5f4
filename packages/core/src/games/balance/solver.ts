import { shuffle, type Random } from '../../kit.js'
import { completionsOf, linesIn } from './lines.js'
import type { BalancePuzzle } from './puzzle.js'

/** Fills the line that has the fewest ways to be finished, in each of those ways. With `random`, in any order. */
export function findFillings(puzzle: BalancePuzzle, limit = 2, random?: Random): number[][] {
  const lines = linesIn(puzzle)
  const solutions: number[][] = []

  function search(values: number[]): void {
    const choices = lines.map((line) => ({ line, ways: completionsOf(line, values) }))
    if (choices.some(({ ways }) => ways.length === 0)) return
    const unfinished = choices.filter(({ line }) => line.cells.some((cell) => !values[cell]))
    if (unfinished.length === 0) return void solutions.push(values)
    const { line, ways } = unfinished.reduce((one, other) =>
      other.ways.length < one.ways.length ? other : one,
    )
    for (const way of random ? shuffle(ways, random) : ways) {
      if (solutions.length === limit) return
      const next = [...values]
      line.cells.forEach((cell, at) => (next[cell] = way[at]))
      search(next)
    }
  }

  search([...puzzle.cells])
  return solutions
}
