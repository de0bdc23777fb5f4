import { slidingRules, type SlidingState } from '@puzzle-widgets/core'

const START = { rows: 3, cols: 3, tiles: [0, 1, 2, 7, 4, 3, 5, 8, 6] }

/** One tile at a time, through each stage of the method. Where the mark is on another, a whole run can go. */
const MOVES = [
  { tile: 1, text: 'tourFirst' },
  { tile: 2, text: 'tourPair' },
  { tile: 3, text: 'tourPair' },
  { tile: 6, text: 'tourAround' },
  { tile: 8, text: 'tourRun', marked: 5 },
  { tile: 5, text: 'tourAround' },
  { tile: 7, text: 'tourColumn' },
  { tile: 4, text: 'tourColumn' },
  { tile: 5, text: 'tourLast' },
  { tile: 8, text: 'tourLast' },
] as const

interface TourStop {
  state: SlidingState
  /** What to do next, until the board is solved. */
  next?: { tile: number; text: (typeof MOVES)[number]['text'] }
}

export function tourStops(): TourStop[] {
  let state = slidingRules.start(START)
  const stops = MOVES.map((move): TourStop => {
    const stop = { state, next: { tile: 'marked' in move ? move.marked : move.tile, text: move.text } }
    state = slidingRules.apply(state, move.tile)
    return stop
  })
  return [...stops, { state }]
}
