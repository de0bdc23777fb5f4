import { expect, test } from 'vitest'

type Table = Record<string, string>

const tables = import.meta.glob<Table>('./*/*.ts', { eager: true, import: 'default' })
const translations = Object.keys(tables).filter((path) => !path.startsWith('./en/'))

const placeholdersOf = (table: Table) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]))

test.each(translations)('%s has the keys and placeholders of the English', (path) => {
  expect(placeholdersOf(tables[path])).toEqual(placeholdersOf(tables[path.replace(/[\w-]+/, 'en')]))
})

test.each([
  ['frame', 'panels'],
  ['sudoku', 'sudoku-panels'],
  ['sliding', 'sliding-panels'],
  ['exchange', 'exchange-menu'],
])('%s and %s are overridden as one, so they share no key', (section, part) => {
  expect(Object.keys(tables[`./en/${part}.ts`]).filter((key) => key in tables[`./en/${section}.ts`])).toEqual(
    [],
  )
})
