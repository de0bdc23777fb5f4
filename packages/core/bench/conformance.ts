import { join } from 'node:path'
import { readablePath, runCommand } from './command.js'
import { checkLogicGames } from './logic-games/conformance.js'
import { checkSliding } from './sliding/conformance.js'
import { checkEstimate } from './sudoku/estimate.js'
import { checkExplaining } from './sudoku/explaining.js'
import { checkFormats } from './sudoku/formats-conformance.js'
import { checkImport } from './sudoku/import-conformance.js'
import { checkLadder } from './sudoku/ladder-conformance.js'
import { checkSolver } from './sudoku/solver-conformance.js'
import { checkVariants } from './sudoku/variant-conformance.js'

runCommand(
  'pnpm conformance DIR, where DIR holds the folders sudoku/, sliding/, games/, formats/, pastes/ and variants/',
  () => {
    const paths = process.argv.slice(2)
    if (paths.length !== 1) throw new Error('Name one data folder.')
    const dir = readablePath(paths[0])
    for (const folder of ['sudoku', 'sliding', 'games', 'formats', 'pastes', 'variants'])
      readablePath(join(dir, folder))

    const passed = [
      checkSolver(dir),
      checkLadder(dir),
      checkExplaining(dir),
      checkFormats(dir),
      checkVariants(dir),
      checkImport(dir),
      checkSliding(dir),
      checkLogicGames(dir),
      checkEstimate(join(dir, 'sudoku', 'solve-times.csv')),
    ].every(Boolean)
    console.log(passed ? '\nEvery check passed.' : '\nA check failed.')
    return passed
  },
)
