import { Linter } from 'eslint'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { importRules } from './import-direction.js'
import { VUE_FOLDERS } from './vue-imports.js'

const SOURCE = join(import.meta.dirname, '../packages/vue/src')
const config = {
  files: ['**/*.ts'],
  plugins: { imports: importRules },
  rules: { 'imports/direction': ['error', SOURCE, VUE_FOLDERS], 'imports/no-cycle': 'error' },
}
const faultsOf = (file, code) =>
  new Linter().verify(code, config, join(SOURCE, file)).map(({ ruleId }) => ruleId)

test.each([
  ['card/new.ts', "import '../game/useGame.js'", []],
  ['card/new.ts', "import '../features/daily/index.js'", ['imports/direction']],
  ['games/sudoku/board/new.ts', "import('../input/useCellInput.js')", ['imports/direction']],
  ['games/sliding/new.ts', "export { sudokuInfo } from '../sudoku/info.js'", ['imports/direction']],
  ['unlisted/new.ts', "import '../game/useGame.js'", ['imports/direction']],
  ['game/useSavedGame.ts', "import './useGame.js'", ['imports/no-cycle']],
])('in %s, %s gives %j', (file, code, faults) => {
  expect(faultsOf(file, code)).toEqual(faults)
})
