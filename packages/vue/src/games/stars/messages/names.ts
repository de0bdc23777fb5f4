import { defineText } from '../../../kit.js'

export const useStarsName = defineText(
  'stars/names',
  { name: 'Stars' },
  import.meta.glob<object>('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
