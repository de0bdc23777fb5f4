import { range } from '../../src/game/range.js'
import { availableTechniques, generateSudoku } from '../../src/games/sudoku/practice/generate.js'
import { availableDifficulties, type SudokuOptions } from '../../src/games/sudoku/generator/options.js'
import { gradeSudoku } from '../../src/games/sudoku/logic/grade.js'
import type { Sudoku } from '../../src/games/sudoku/model/puzzle.js'
import { sizesOf, VARIANTS } from '../../src/games/sudoku/model/variants.js'
import { percentile, rounded } from '../statistics.js'
import { cpuTime } from '../timing.js'

const SHAPES = VARIANTS.flatMap((variant) => sizesOf(variant).map((size) => ({ size, variant })))
const WARM_UP_PUZZLES = 10

/** Times one puzzle for each seed, and counts those that do not grade as what was asked for. */
function measure(options: SudokuOptions, count: number) {
  const { technique, difficulty } = options
  const puzzles: Sudoku[] = []
  const times = range(count).map((seed) => cpuTime(() => puzzles.push(generateSudoku({ ...options, seed }))))
  const misgraded = puzzles
    .map((puzzle) => gradeSudoku(puzzle))
    .filter((grade) =>
      technique ? !grade.techniques.includes(technique) : grade.difficulty !== difficulty,
    ).length
  const [median, p99, max] = [0.5, 0.99, 1].map((share) => rounded(percentile(times, share)))
  return { median, p99, max, misgraded }
}

export function benchGeneration(): void {
  range(WARM_UP_PUZZLES).forEach((seed) => generateSudoku({ difficulty: 'master', seed: `warm-up ${seed}` }))
  const classicPuzzles = 300
  console.log(`\nGenerating classic 9×9 puzzles: CPU ms over ${classicPuzzles} seeds`)
  console.table(
    availableDifficulties().map((difficulty) => ({ difficulty, ...measure({ difficulty }, classicPuzzles) })),
  )

  const puzzles = 11
  console.log(`\nGenerating every size and variant: median / slowest CPU ms over ${puzzles} seeds`)
  console.table(
    SHAPES.map((shape) => {
      const levels = availableDifficulties(shape).map((difficulty) => {
        const { median, max, misgraded } = measure({ ...shape, difficulty }, puzzles)
        return [difficulty, `${median} / ${max}${misgraded ? `, ${misgraded} misgraded` : ''}`]
      })
      return { ...shape, ...Object.fromEntries(levels) }
    }),
  )
}

const TARGETS = [
  { variant: 'killer', target: '50 / 500' },
  { variant: 'jigsaw', target: '20 / 200' },
] as const

export function benchVariantGeneration(): void {
  const puzzles = 200
  console.log(
    `\nGenerating 9×9 killers and jigsaws: CPU ms over ${puzzles} seeds, with the target for median / p99`,
  )
  console.table(
    TARGETS.flatMap(({ variant, target }) => {
      range(WARM_UP_PUZZLES).forEach((seed) =>
        generateSudoku({ variant, difficulty: 'master', seed: `warm-up ${seed}` }),
      )
      return availableDifficulties({ variant }).map((difficulty) => ({
        variant,
        difficulty,
        ...measure({ variant, difficulty }, puzzles),
        target,
      }))
    }),
  )
}

/** Every shape takes some minutes; that is how the table of practice techniques is checked. */
export function benchPractice(shapes: 'classic 9×9' | 'every shape'): void {
  const puzzles = shapes === 'every shape' ? 5 : 15
  for (const shape of shapes === 'every shape' ? SHAPES : [{ size: 9, variant: 'classic' } as const]) {
    console.log(
      `\nPractice puzzles, ${shape.variant} ${shape.size}×${shape.size}: CPU ms over ${puzzles} seeds`,
    )
    console.table(
      availableTechniques(shape).map((technique) => ({
        technique,
        ...measure({ ...shape, technique }, puzzles),
      })),
      ['technique', 'median', 'max', 'misgraded'],
    )
  }
}
