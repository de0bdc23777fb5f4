import { fileURLToPath } from 'node:url'
import { build, type Rolldown } from 'vite'
import { expect, it } from 'vitest'
import { quickOr } from '../../../testing/sweep.js'
import { BASIC_LADDER } from '../logic/basic-ladder.js'
import { techniquesOn } from '../logic/climb.js'
import { gradeSudoku } from '../logic/grade.js'
import { SIZES, PLAIN_VARIANTS } from '../model/variants.js'
import { generateSudoku } from './generate.js'
import { generateOnLadder } from './on-ladder.js'
import { availableDifficulties } from './options.js'
import { generateUpToMedium } from './up-to-medium.js'

const SHAPES = SIZES.flatMap((size) => PLAIN_VARIANTS.map((variant) => ({ size, variant })))

it.each(
  quickOr(
    SHAPES.filter(({ size }) => size <= 9),
    SHAPES,
  ),
)('matches generateSudoku up to medium on the basic ladder, as $variant of size $size', (shape) => {
  for (const difficulty of availableDifficulties(shape).slice(0, 3)) {
    const options = { ...shape, difficulty, seed: 'same' }
    expect(generateUpToMedium(options)).toEqual(generateSudoku(options))
  }
})

it.each([{ difficulty: 'hard' }, { technique: 'x-wing' }] as const)(
  'refuses %o, which is off the ladder',
  (options) => {
    expect(() => generateOnLadder(BASIC_LADDER, options)).toThrow(
      expect.objectContaining({ code: 'invalid-option' }),
    )
  },
)

it('needs no technique that it was not handed, for a number of blanks', () => {
  const puzzle = generateOnLadder(BASIC_LADDER, { blanks: 55, seed: 1 })
  expect(techniquesOn(BASIC_LADDER)).toEqual(expect.arrayContaining(gradeSudoku(puzzle).techniques))
})

it('leaves the harder techniques, the bitboards and the reader out of a first download', async () => {
  const source = (name: string) =>
    JSON.stringify(fileURLToPath(new URL(`../../../${name}.ts`, import.meta.url)))
  // The rest of core loads later, as in a widget, so whatever shares a file with the first part is counted.
  const page = `export { generateUpToMedium, inspectSudoku, sudokuBasics, conflictsIn } from ${source('internal/sudoku')}
    export const later = () => import(${source('index')})`
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'page',
        resolveId: (id) => (id === 'page' ? id : null),
        load: (id) => (id === 'page' ? page : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'page', preserveEntrySignatures: 'allow-extension' } },
  })) as Rolldown.RolldownOutput
  const [entry] = output
  const first = output
    .flatMap((file) => (file.type === 'chunk' ? [file] : []))
    .filter((chunk) => chunk === entry || entry.imports.includes(chunk.fileName))
    .flatMap((chunk) => chunk.moduleIds)

  const filesIn = (folder: string) => first.flatMap((id) => id.split(`/sudoku/${folder}/`)[1] ?? []).sort()
  expect(filesIn('logic/techniques')).toEqual(['hidden-subsets.ts', 'intersections.ts', 'singles.ts'])
  expect(filesIn('solver')).toEqual(['cover.ts', 'general.ts', 'search.ts'])
  expect(filesIn('generator').join(' ')).not.toMatch(/practice|cyclic|exact|above|killer|draw/)
  expect(filesIn('constraints/sums')).toEqual(['digit-sets.ts', 'fillings.ts'])
  expect(filesIn('text')).toEqual([])
})
