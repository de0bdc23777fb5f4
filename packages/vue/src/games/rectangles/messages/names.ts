import { defineText } from '../../../kit.js'

export const useRectanglesName = defineText(
  'rectangles/names',
  { name: 'Rectangles' },
  import.meta.glob('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)
