import { PuzzleError } from '../game/errors.js'
import { integerIn, oneOf } from '../game/options.js'
import { createRandom, shuffle, type Seed } from '../game/random.js'
import { orbitsOf, SYMMETRIES, type SudokuSymmetry } from './generator/symmetry.js'
import { searchGeneral } from './solver/general.js'
import { DIFFICULTIES, SIZES, VARIANTS } from './types.js'
import type { Difficulty, Sudoku, SudokuSize, SudokuVariant } from './types.js'

export interface SudokuOptions {
  difficulty?: Difficulty
  blanks?: number
  size?: SudokuSize
  variant?: SudokuVariant
  symmetry?: SudokuSymmetry | boolean
  seed?: Seed
}

export function generateSudoku(options: SudokuOptions = {}): Sudoku {
  const size = oneOf('size', options.size ?? 9, SIZES)
  const variant = oneOf('variant', options.variant ?? 'classic', VARIANTS)
  const level = DIFFICULTIES.indexOf(oneOf('difficulty', options.difficulty ?? 'easy', DIFFICULTIES))
  const symmetry = options.symmetry === true ? 'rotational' : options.symmetry || 'none'
  const orbits = orbitsOf(size, oneOf('symmetry', symmetry, SYMMETRIES))
  const blanks = integerIn(
    'blanks',
    options.blanks ?? Math.round(size * size * [0.33, 0.48, 0.55][Math.min(level, 2)]),
    0,
  )
  const random = createRandom(options.seed)
  for (let attempt = 0; attempt < 100; attempt++) {
    const solutions: number[][] = []
    const empty = { size, variant, cells: new Array<number>(size * size).fill(0) }
    searchGeneral(empty, { limit: 1, maxSteps: 100_000, solutions }, random)
    let [cells] = solutions
    let left = blanks
    for (const orbit of shuffle(orbits, random)) {
      const dug = cells.map((digit, cell) => (orbit.includes(cell) ? 0 : digit))
      if (orbit.length > left) continue
      if (searchGeneral({ size, variant, cells: dug }, { limit: 2, maxSteps: 100 }) !== 1) continue
      cells = dug
      left -= orbit.length
    }
    if (left === 0) return { size, variant, cells }
  }
  throw new PuzzleError('unreachable-blanks', `No puzzle with ${blanks} blanks was found.`, { count: blanks })
}
