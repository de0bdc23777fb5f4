import { availableTechniques, explainSudoku, generateSudoku } from '@puzzle-widgets/core'
import { expect, it } from 'vitest'
import { ref } from 'vue'
import { loadTranslations } from '../../../../i18n/catalogue.js'
import { LANGUAGES } from '../../../../i18n/locale.js'
import { stepWording } from './wording.js'

const TRANSLATIONS = Object.keys(LANGUAGES).filter((locale) => locale !== 'en')
await Promise.all(TRANSLATIONS.map(loadTranslations))

const SHAPE = { size: 9, variant: 'classic', cells: [] }
const steps = Array.from({ length: 150 }, (_, seed) =>
  generateSudoku({ difficulty: seed % 2 ? 'master' : 'expert', seed }),
).flatMap((puzzle) => explainSudoku(puzzle).steps.filter(({ rating }, at) => rating > 1.5 || at < 2))
const wordsFor = (step, locale) =>
  stepWording(step, SHAPE, { locale: ref(locale), overrides: () => undefined })

/** English words that no other language here spells alike, and the marks of a placeholder left empty. */
const UNTRANSLATED = /\b(the|row|column|cell|cells|with|undefined|NaN|0)\b| {2}| [.,]/

it('leaves no gap in any English sentence, and no English in a translated one', () => {
  expect(new Set(steps.map(({ technique }) => technique)).size).toBeGreaterThan(22)
  for (const step of steps) {
    for (const say of Object.values(wordsFor(step, 'en')))
      expect(say()).not.toMatch(/ {2}| [.,]|\b0\b|undefined|(?<!is )false|NaN/)
    for (const say of TRANSLATIONS.flatMap((locale) => Object.values(wordsFor(step, locale))))
      expect(say()).not.toMatch(UNTRANSLATED)
  }
})

const variantSteps = ['killer', 'jigsaw']
  .flatMap((variant) =>
    availableTechniques({ variant })
      .filter((technique) => !availableTechniques().includes(technique))
      .map((technique) => generateSudoku({ variant, technique, seed: 0 })),
  )
  .flatMap((puzzle) => explainSudoku(puzzle).steps)
  .filter(({ technique, pattern }) => pattern.sum || technique === 'law-of-leftovers')

it('has a whole sentence for each technique of cages and regions', () => {
  expect(new Set(variantSteps.map(({ technique }) => technique)).size).toBe(7)
  for (const step of variantSteps) {
    expect(wordsFor(step, 'en').why()).not.toMatch(/ {2}| [.,]|\b0\b|undefined|false|NaN/)
    for (const locale of TRANSLATIONS) expect(wordsFor(step, locale).why()).not.toMatch(UNTRANSLATED)
  }
})

it('keeps each sum and equation of an Arabic sentence left to right', () => {
  const sentences = variantSteps.map((step) => wordsFor(step, 'ar').why()).join(' ')
  expect(sentences).toMatch(/\u2066\d(\+\d)+\u2069/)
  expect(sentences).toMatch(/\u2066\d+ − .*? = \d+\u2069/)
  expect(sentences.replace(/\u2066.*?\u2069/g, '')).not.toMatch(/\d ?[+−=]/)
})

it('gives each kind of unique rectangle a reason that fits what it strikes', () => {
  const reasons = new Set()
  for (const step of steps.filter(({ technique }) => technique === 'unique-rectangle')) {
    const reason = /solutions\. (.*?\.)/.exec(wordsFor(step, 'en').why())[1]
    const struck = step.eliminations[0].digit
    if (/neither can be|one of them must be/.test(reason))
      expect(reason).toMatch(new RegExp(`be ${struck}\\.$`))
    reasons.add(reason.slice(0, 9))
  }
  expect(reasons.size).toBeGreaterThanOrEqual(3)
})

it('gives a count to the sentences that count, so that a language can pick a plural form', () => {
  const hints = { nakedSet: 'one|{count} of {number}', locked: 'a|b' }
  const why = (name) =>
    stepWording(
      steps.find(({ technique }) => technique === name),
      SHAPE,
      { locale: ref('en'), overrides: () => ({ hints }) },
    ).why()
  expect(why('naked-pair')).toContain(': 2 of 2 ')
  expect(why('pointing')).toContain(': a|b ')
})
