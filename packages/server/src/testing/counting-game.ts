import type { GameDefinition } from '@puzzle-widgets/core'

interface Count {
  at: number
  goal: number
}

/** A game that core does not have: count up to the size. Only a hint may count more than two at once. */
export const countingGame: GameDefinition<{ size: number }, { goal: number }, Count, { by: number }> = {
  name: 'counting',
  settings: { size: { usual: 4, offered: [3, 4, 50] } },
  rules: {
    start: ({ goal }) => ({ at: 0, goal }),
    apply: (state, { by }) => (state.at + by > state.goal ? state : { ...state, at: state.at + by }),
    isSolved: ({ at, goal }) => at === goal,
  },
  completion: ({ at, goal }) => at / goal,
  category: ({ goal }) => ({ rows: 1, cols: goal }),
  race: { sizes: [3, 4], forbids: ({ by }) => by > 2 },
  generate: ({ size = 4 }) => ({ goal: size }),
  parsePuzzle: (value) => ({ goal: Number(Object(value).goal) }),
  parseMove(value) {
    const { by } = Object(value)
    if (!Number.isInteger(by) || by < 1) throw new Error(`Nobody can count by ${by}.`)
    return { by }
  },
}
