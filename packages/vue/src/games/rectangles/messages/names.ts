import { defineText } from '../../../kit.js'

export const useRectanglesName = defineText(
  'rectangles/names',
  { name: 'Rectangles' },
  import.meta.glob<object>('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
