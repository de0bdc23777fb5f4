import { defineText } from '../../../kit.js'

export const useStarsName = defineText(
  'stars/names',
  { name: 'Stars' },
  import.meta.glob('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
