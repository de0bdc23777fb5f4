import { defineText } from '../../../kit.js'

export const useBalanceName = defineText(
  'balance/names',
  { name: 'Balance' },
  import.meta.glob<object>('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
