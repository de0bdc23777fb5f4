import { cellsOfRegion, clashOf, starsIn, type StarsState } from '@puzzle-widgets/core/internal/stars'
import { columnOf, linesOf, range, rowOf } from '@puzzle-widgets/core/kit'
import type { BrokenRule } from '../../kit.js'
import type { useStarsText } from './messages/text.js'

/** Two stars that touch, a unit with two stars, and a unit that is all crossed out. */
export function brokenRulesIn(state: StarsState, t: ReturnType<typeof useStarsText>): BrokenRule[] {
  const { puzzle, marks } = state
  const { size } = puzzle
  const lines = linesOf(size)
  const regions = range(size).map((region) => cellsOfRegion(puzzle, region))
  const stars = starsIn(state)

  const clashes = stars.flatMap((star, index) =>
    stars.slice(0, index).flatMap((other) => {
      const clash = clashOf(puzzle, star, other)
      const cells = {
        touch: [other, star],
        row: lines[rowOf(star, size)],
        column: lines[size + columnOf(star, size)],
        region: regions[puzzle.regions[star]],
      }
      return clash ? { cells: cells[clash], text: () => t(`${clash}Broken`) } : []
    }),
  )
  const crossedOut = [...regions, ...lines].filter((cells) => cells.every((cell) => marks[cell] === 'cross'))
  return [...clashes, ...crossedOut.map((cells) => ({ cells, text: () => t('noRoom') }))]
}
