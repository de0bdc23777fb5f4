import { expect, test } from 'vitest'

type Table = Record<string, string>

const tables = import.meta.glob<Table>('./*/*.ts', { eager: true, import: 'default' })
const sections = Object.keys(tables).flatMap((path) => /^\.\/en\/(.+)$/.exec(path)?.[1] ?? [])

const placeholdersOf = (table: Table) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]))

test.each(sections)('%s has the same keys and placeholders in both languages', (section) => {
  expect(placeholdersOf(tables[`./zh-CN/${section}`])).toEqual(placeholdersOf(tables[`./en/${section}`]))
})
