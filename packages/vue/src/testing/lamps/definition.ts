import { PuzzleError, type GameDefinition } from '@puzzle-widgets/core'

const SIZES = [4, 5]
const DARK_LAMPS = { easy: 4, hard: 8 }

const darkIn = (lamps: boolean[]) => lamps.flatMap((isLit, cell) => (isLit ? [] : [cell]))

function parseMove(value: unknown): number {
  if (Number.isInteger(value)) return value as number
  throw new PuzzleError('invalid-move', 'A move is the number of a lamp.')
}

/** Light every lamp. A puzzle and a state are both `{ lamps }`, and the text is a 0 or a 1 for each. */
export const bareLamps: GameDefinition = {
  name: 'bare-lamps',
  settings: {
    difficulty: { usual: 'easy', offered: Object.keys(DARK_LAMPS) },
    size: { usual: 4, offered: SIZES },
  },
  rules: {
    start: (puzzle) => puzzle,
    apply: (state, move) =>
      state.lamps[parseMove(move)] === false ? { lamps: state.lamps.with(move, true) } : state,
    isSolved: ({ lamps }) => lamps.every(Boolean),
  },
  completion: (state, puzzle) => 1 - darkIn(state.lamps).length / darkIn(puzzle.lamps).length,
  category: ({ lamps }) => ({ rows: Math.sqrt(lamps.length), cols: Math.sqrt(lamps.length) }),
  generate({ size = 4, difficulty = 'easy', seed = Math.random() }) {
    const lamps = Array(size * size).fill(true)
    let hash = [...String(seed)].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 65_537, 7)
    while (darkIn(lamps).length < DARK_LAMPS[difficulty]) {
      hash = (hash * 75 + 74) % 65_537
      lamps[hash % lamps.length] = false
    }
    return { lamps }
  },
  parsePuzzle(value) {
    const lamps = typeof value === 'string' ? [...value].map((sign) => sign === '1') : value?.lamps
    if (SIZES.includes(Math.sqrt(lamps?.length))) return { lamps: lamps.map(Boolean) }
    throw new PuzzleError('invalid-puzzle', 'A puzzle has 16 or 25 lamps.')
  },
  parseMove,
}

export const lamps: GameDefinition = {
  ...bareLamps,
  name: 'lamps',
  movesToWin: (state) => darkIn(state.lamps),
  format: (puzzle) => puzzle.lamps.map(Number).join(''),
}
