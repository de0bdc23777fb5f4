import { defineText } from '../../../kit.js'

export const usePathName = defineText(
  'path/names',
  { name: 'Path' },
  import.meta.glob<object>('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
