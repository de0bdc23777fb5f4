import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { join } from 'node:path'
import ts from 'typescript-eslint'
import { CORE_FOLDERS } from './eslint/core-imports.js'
import { HARD_HOST_RULES } from './eslint/hard-hosts.js'
import { importRules } from './eslint/import-direction.js'
import { VUE_FOLDERS } from './eslint/vue-imports.js'

const throughEntry = {
  regex: '(^|/)(core|vue|server)/(src|dist)(/|$)|(^|/)playground(/|$)',
  message: 'Import another package through its entry.',
}
const frameworkFree = {
  regex: '^(?!\\.|lz-string$)',
  message: 'Core depends on no Node API, and on no package but lz-string.',
}
const ofOneGame = {
  regex: '/internal/(?!saves$|records$|race$)',
  message: "Only a game's own code imports its entry.",
}
const noCycles = (root) => ({
  files: [`${root}/**/*.{ts,vue}`],
  ignores: ['**/*.test.ts', '**/testing/**'],
  plugins: { imports: importRules },
  rules: { 'imports/no-cycle': 'error' },
})
const oneWay = (root, folders) => ({
  ...noCycles(root),
  rules: {
    'imports/direction': ['error', join(import.meta.dirname, root), folders],
    'imports/no-cycle': 'error',
  },
})
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts', '**/testing/**'],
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
  oneWay('packages/core/src', CORE_FOLDERS),
  oneWay('packages/vue/src', VUE_FOLDERS),
  noCycles('packages/server/src'),
  { files: ['packages/vue/src/**/*.{ts,vue}'], rules: HARD_HOST_RULES },
  forbid('packages/vue/src/!(games|parts)/**', ofOneGame),
  forbid('packages/server/**', ofOneGame, {
    regex: '^(vue|@puzzle-widgets/vue)(/|$)',
    message: 'The server uses only core.',
  }),
  forbid('playground/src/**', {
    regex: '/internal(/|$)',
    message: 'The playground uses only what a host can.',
  }),
  {
    // These tests find a browser and measure contrast as the playground's do.
    files: ['hosts/**/*.ts', 'docs/checks/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ ...throughEntry, regex: '(^|/)(src|dist)(/|$)' }] }],
    },
  },
)
