import type { PuzzleFeatures } from '@puzzle-widgets/vue'
import { LOCALES } from '../languages.js'

type Option = string | number | boolean
/** A string is the placeholder of a text field, a list is a choice of one, and `several` is a choice of many. */
export type Control = string | readonly Option[] | { several: readonly Option[] }
/** What the controls hold, by their names. */
export type Picks = Record<string, Option | Option[] | undefined>

const GAMES = ['sudoku', 'sliding', 'stars', 'path', 'balance', 'rectangles']
const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master']
const VARIANTS = ['classic', 'latin', 'diagonal', 'jigsaw', 'killer']
const SUDOKU_SIZES = [4, 6, 9, 12, 16]
const SLIDING_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10]

const features = (...own: (keyof PuzzleFeatures)[]): Control => ({
  several: [
    ...own,
    'new',
    'hints',
    'reveal',
    'daily',
    'opponent',
    'records',
    'share',
    'help',
    'clock',
    'fullscreen',
  ],
})

const ANY_CARD = {
  heading: 'Coffee break',
  locked: 'Opens at noon',
  theme: ['auto', 'light', 'dark'],
  locale: LOCALES,
}

const ANY_GAME = {
  seed: 'monday',
  daily: [true],
  opponent: ['easy', 'medium', 'hard'],
  toolbar: [false],
  'idle-pause': [0, 10, 60],
  ...ANY_CARD,
}

export const CONTROLS = {
  SudokuWidget: {
    difficulty: LEVELS,
    size: SUDOKU_SIZES,
    variant: VARIANTS,
    keypad: ['floating', 'docked', 'none'],
    input: ['cell-first', 'digit-first'],
    check: ['conflicts', 'solution', 'off'],
    'max-mistakes': [1, 3, 5],
    puzzle: '1..4.4.2..4.4..1',
    ...ANY_GAME,
    features: features('notes', 'check', 'practice', 'import', 'print'),
    'choices.difficulty': { several: LEVELS },
    'choices.size': { several: SUDOKU_SIZES },
    'choices.variant': { several: VARIANTS },
  },
  SlidingPuzzleWidget: {
    size: SLIDING_SIZES,
    'arrow-keys': ['slide', 'focus'],
    image: ['/hills.svg'],
    'image-fit': ['cover', 'contain'],
    puzzle: '1 2 3/4 5 6/0 7 8',
    ...ANY_GAME,
    features: features('picture', 'custom'),
    'choices.size': { several: SLIDING_SIZES },
  },
  PuzzleGame: {
    game: GAMES,
    difficulty: ['easy', 'medium', 'hard'],
    size: [4, 5, 6, 7, 8, 9, 10],
    ...ANY_GAME,
    features: features(),
  },
  PuzzleHub: {
    games: { several: GAMES },
    'rest-days': { several: [1, 2, 3, 4, 5, 6, 7] },
    opponent: ANY_GAME.opponent,
    features: features(),
    ...ANY_CARD,
  },
  PuzzleLauncher: {
    game: GAMES,
    daily: [true],
    size: [4, 6, 9],
    variant: VARIANTS,
    ...ANY_CARD,
  },
  PuzzleRecords: {
    game: GAMES,
    chart: [false],
    lists: [false],
    calendar: [false],
    tools: [false],
    ...ANY_CARD,
  },
} satisfies Record<string, Record<string, Control>>

export type WidgetName = keyof typeof CONTROLS

/** The picked `features` are those to turn off, and `choices.size` is the `size` inside `choices`. */
export function propsFrom(picks: Picks): Record<string, unknown> {
  const props: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(picks)) {
    if (String(value ?? '') === '') continue
    const [prop, key] = name.split('.')
    if (key) props[prop] = { ...(props[prop] as object), [key]: value }
    else
      props[prop] =
        prop === 'features' && Array.isArray(value)
          ? Object.fromEntries(value.map((off) => [off, false]))
          : value
  }
  return props
}
