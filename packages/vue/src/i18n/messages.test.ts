import { describe, expect, test } from 'vitest'
import { loadTranslations, messagesInUse } from './catalogue.js'
import { LANGUAGES } from './locale.js'

// Loading a module of messages puts them in use.
import.meta.glob(['../**/messages/*.ts', '../games/*/messages.ts'], { eager: true })
const ALL = [...messagesInUse.values()]

const entriesOf = (sections) =>
  Object.entries(sections ?? {}).flatMap(([section, wordings]) =>
    Object.entries(wordings).map(([key, wording]) => [`${section}.${key}`, wording]),
  )
const formsOf = (wording) => (typeof wording === 'string' ? [wording] : Object.values(wording))
const placeholdersOf = (wording) =>
  new Set(
    formsOf(wording)
      .join()
      .match(/\{\w+\}/g),
  )

const english = ALL.flatMap((messages) => entriesOf(messages.english))
const originals = Object.fromEntries(english)

describe.each(Object.keys(LANGUAGES).filter((locale) => locale !== 'en'))('%s', async (locale) => {
  await loadTranslations(locale)
  const translated = ALL.flatMap(({ translations }) => entriesOf(translations[locale]))

  test('every message has the placeholders of its English', () => {
    for (const [key, wording] of translated)
      expect(placeholdersOf(wording), key).toEqual(placeholdersOf(originals[key]))
  })

  test('it is complete', () => {
    expect(translated.map(([key]) => key).sort()).toEqual(Object.keys(originals).sort())
  })

  test('its plurals use only categories that the language has', () => {
    const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions()
    const used = translated.flatMap(([, wording]) =>
      typeof wording === 'string' ? [] : Object.keys(wording),
    )
    expect(used.filter((category) => !pluralCategories.includes(category))).toEqual([])
  })
})

test('no two downloads have the same key, since a host overrides them as one', () => {
  const keys = english.map(([key]) => key)
  expect(keys).toContain('sudoku.keypad')
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})
