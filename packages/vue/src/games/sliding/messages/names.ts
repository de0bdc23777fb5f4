import { defineMessages } from '../../../i18n/catalogue.js'
import { textOf } from '../../../i18n/translate.js'

/** A list of games shows this before any game has loaded, so every language comes with the code. */
export const slidingNamesMessages = defineMessages(
  'sliding/names',
  {
    sliding: {
      name: 'Sliding puzzle',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)

export const useSlidingNames = textOf('sliding', slidingNamesMessages)
