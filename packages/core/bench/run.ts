import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { readablePath, runCommand } from './command.js'
import { benchLogicGames } from './logic-games/generation.js'
import { benchSliding } from './sliding/bench.js'
import { checkEstimate } from './sudoku/estimate.js'
import { benchExplaining } from './sudoku/explaining.js'
import { benchGeneration, benchPractice, benchVariantGeneration } from './sudoku/generation.js'
import { benchSolving } from './sudoku/solving.js'
import { benchVariantSolving } from './sudoku/variant-solving.js'

const USAGE = `pnpm bench [--only solving|explaining|generation|practice|practice-all|variant-solving|variant-generation|estimate|sliding|logic-games] [files…]
  .tsv files hold sliding boards, .csv files players' times, .jsonl files killers or jigsaws, and others one Sudoku to a line.
  Given files, it runs the parts that read them. Given none, it generates its own puzzles.`

runCommand(USAGE, () => {
  const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true })
  const files = positionals.map(readablePath)
  const boards = files.filter((file) => file.endsWith('.tsv'))
  const times = files.filter((file) => file.endsWith('.csv'))
  const variants = files.filter((file) => file.endsWith('.jsonl'))
  const sudokus = files.filter((file) => ![...boards, ...times, ...variants].includes(file))
  if (values.only === 'variant-solving' && variants.length === 0) throw new Error('Name a .jsonl file.')
  if (values.only === 'estimate' && times.length === 0) throw new Error("Name a .csv file of players' times.")

  const hasNoFiles = files.length === 0
  const parts = [
    { name: 'solving', isDefault: hasNoFiles || sudokus.length > 0, run: () => benchSolving(sudokus) },
    { name: 'explaining', isDefault: false, run: () => benchExplaining(sudokus) },
    { name: 'generation', isDefault: hasNoFiles, run: benchGeneration },
    { name: 'practice', isDefault: hasNoFiles, run: () => benchPractice('classic 9×9') },
    { name: 'practice-all', isDefault: false, run: () => benchPractice('every shape') },
    { name: 'variant-solving', isDefault: variants.length > 0, run: () => benchVariantSolving(variants) },
    { name: 'variant-generation', isDefault: hasNoFiles, run: benchVariantGeneration },
    { name: 'estimate', isDefault: times.length > 0, run: () => times.forEach(checkEstimate) },
    { name: 'sliding', isDefault: hasNoFiles || boards.length > 0, run: () => benchSliding(boards) },
    { name: 'logic-games', isDefault: hasNoFiles, run: benchLogicGames },
  ].filter(({ name, isDefault }) => (values.only === undefined ? isDefault : name === values.only))
  if (parts.length === 0) throw new Error(`There is no part called "${values.only}".`)

  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`)
  for (const { run } of parts) run()
  return true
})
