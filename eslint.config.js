import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const throughEntry = {
  regex: '(^|/)(core|vue|server)/(src|dist)(/|$)|(^|/)playground(/|$)',
  message: 'Import another package through its entry.',
}
const frameworkFree = { regex: '^[^.]', message: 'Core depends on no package and no Node API.' }
const siblings = (...folders) => ({
  regex: `^(\\.\\./)+((${folders.join('|')})/|(index|internal)\\.js$)`,
  message: 'Inside core, a folder may use only `game`.',
})
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [throughEntry, ...patterns] }] },
})

export default defineConfig(
  globalIgnores(['**/dist/', '**/test-results/', 'docs/examples/', 'docs/.vitepress/cache/']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-alert': 'error',
      'no-restricted-imports': ['error', { patterns: [throughEntry] }],
      'no-restricted-syntax': ['error', { selector: 'ExportAllDeclaration', message: 'Export by name.' }],
      'vue/no-v-html': 'error',
      // An absent prop is meaningful: it falls back to the app-wide defaults.
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  forbid('packages/core/src/**', frameworkFree),
  forbid('packages/core/src/game/**', frameworkFree, siblings('sudoku', 'sliding', 'records')),
  forbid('packages/core/src/sudoku/**', frameworkFree, siblings('sliding', 'records')),
  forbid('packages/core/src/sliding/**', frameworkFree, siblings('sudoku', 'records')),
  forbid('packages/core/src/records/**', frameworkFree, siblings('sudoku', 'sliding')),
  forbid('packages/server/**', {
    regex: '^(vue|@puzzle-widgets/vue)(/|$)',
    message: 'The server uses only core.',
  }),
  forbid('playground/src/**', { regex: '/internal$', message: 'The playground uses only what a host can.' }),
  {
    // These tests find a browser and measure contrast as the playground's do.
    files: ['hosts/**/*.ts', 'docs/checks/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ ...throughEntry, regex: '(^|/)(src|dist)(/|$)' }] }],
    },
  },
)
