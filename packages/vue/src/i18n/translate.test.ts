// @vitest-environment node
import { expect, test } from 'vitest'
import { ref } from 'vue'
import { defineMessages } from './catalogue.js'
import { gameTextOf, textOf } from './translate.js'

const messages = defineMessages(
  'test',
  {
    sliding: {
      moveCount: { one: '{count} move', other: '{count} moves' },
      name: 'Sliding puzzle',
      shuffle: 'Shuffle',
    },
    game: { easy: 'Easy', name: 'Game' },
  },
  {
    './uk.ts': {
      sliding: {
        name: 'П’ятнашки',
        moveCount: { one: '{count} хід', few: '{count} ходи', other: '{count} ходів' },
      },
    },
    hi: {},
  },
)
const textIn = (locale, sliding?) =>
  textOf('sliding', messages)({ locale: ref(locale), overrides: () => ({ sliding }) })
const counted = (t, ...counts) => counts.map((count) => t('moveCount', { count }))

test('a word that all games have is the game’s own, unless the host rewords it for that game or for all', () => {
  const words = (overrides) =>
    ['easy', 'name'].map((key) =>
      gameTextOf('sliding', messages)({ locale: ref('en'), overrides: () => overrides })(key),
    )
  expect(words({ other: { easy: 'No' } })).toEqual(['Easy', 'Sliding puzzle'])
  expect(words({ game: { easy: 'Light' } })).toEqual(['Light', 'Sliding puzzle'])
  expect(words({ game: { easy: 'Light' }, sliding: { easy: 'Gentle' } })).toEqual([
    'Gentle',
    'Sliding puzzle',
  ])
})

test('a plural takes the form of its category, or else `other`', () => {
  expect(counted(textIn('uk'), 1, 3, 11, 21)).toEqual(['1 хід', '3 ходи', '11 ходів', '21 хід'])
})

test('a missing message is English, with English plurals', () => {
  expect([textIn('uk')('name'), textIn('uk')('shuffle')]).toEqual(['П’ятнашки', 'Shuffle'])
  // Hindi would count 0 as singular.
  expect(counted(textIn('hi'), 0, 1)).toEqual(['0 moves', '1 move'])
})

test('an override may be `one|many`, and a bar is text where nothing is counted', () => {
  const t = textIn('en', { moveCount: 'a step|{count} steps', name: 'Tiles | Coffee break' })
  expect([...counted(t, 1, 2), t('name')]).toEqual(['a step', '2 steps', 'Tiles | Coffee break'])
  expect(counted(textIn('en', { moveCount: '{count}×' }), 1, 2)).toEqual(['1×', '2×'])
})
