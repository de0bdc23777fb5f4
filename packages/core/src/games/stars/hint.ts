import { nextStep, range, type Hint } from '../../kit.js'
import { starsLadder, type StarsStep } from './ladder.js'
import { settle, startPosition } from './position.js'
import { starsIn, type StarsMove, type StarsState } from './rules.js'

/** Stars that do not belong, and crosses where a star does. */
const mistakesIn = ({ marks }: StarsState, solution: number[]) =>
  range(marks.length).filter((cell) => marks[cell] === (solution.includes(cell) ? 'cross' : 'star'))

const missingIn = ({ marks }: StarsState, solution: number[]) =>
  solution.filter((cell) => marks[cell] !== 'star')

export function starsHint(state: StarsState, solution: number[]): Hint<StarsStep, StarsMove> {
  const wrong = mistakesIn(state, solution)
  if (wrong.length > 0) return { type: 'mistake', cells: wrong, moves: [{ cells: wrong, mark: 'empty' }] }

  const position = startPosition(state.puzzle)
  settle(position, {
    stars: starsIn(state),
    crosses: position.open.filter((cell) => state.marks[cell] === 'cross'),
  })
  const found = nextStep(starsLadder, position)
  if (!found) {
    const cells = missingIn(state, solution).slice(0, 1)
    return { type: 'answer', cells, moves: [{ cells, mark: 'star' }] }
  }
  const { stars, crosses } = found.step
  const move: StarsMove =
    stars.length > 0 ? { cells: stars, mark: 'star' } : { cells: crosses, mark: 'cross' }
  return { type: 'step', reason: found.step, level: found.level, moves: [move] }
}

export function movesToStars(state: StarsState, solution: number[]): StarsMove[] {
  const strays = starsIn(state).filter((cell) => !solution.includes(cell))
  const clearing: StarsMove[] = strays.length > 0 ? [{ cells: strays, mark: 'empty' }] : []
  return [
    ...clearing,
    ...missingIn(state, solution).map((cell): StarsMove => ({ cells: [cell], mark: 'star' })),
  ]
}
