import { range } from '@puzzle-widgets/core/internal'

interface Size {
  width: number
  height: number
}

const WIDEST_GAP = 8
/** A button with words reads best at this many times as wide as it is high. */
const BEST_RATIO = 2.8
/** The least sizes of a button that shows these, as in `hub-game.css` but with its border. */
const WITH_NAME = { width: 86, height: 22 }
const WITH_PREVIEW = { width: 92, height: 132 }

const holds = (button: Size, least: Size) => button.width >= least.width && button.height >= least.height

function score(button: Size): number {
  const { width, height } = button
  const side = Math.min(width, height)
  // Bare icons are the last resort, and then the squarest are the easiest to press.
  if (!holds(button, WITH_NAME)) return -1 / Math.max(side, 1)
  return holds(button, WITH_PREVIEW) && height <= 2 * width ? side : Math.min(width / BEST_RATIO, height)
}

/** The number of columns in which so many games' buttons show the most. */
export function bestColumns(room: Size, games: number): number {
  const share = (length: number, parts: number) => (length + WIDEST_GAP) / parts - WIDEST_GAP
  const scoreOf = (columns: number) =>
    score({ width: share(room.width, columns), height: share(room.height, Math.ceil(games / columns)) })
  return range(games, 1).reduce((best, columns) => (scoreOf(columns) > scoreOf(best) ? columns : best), 1)
}
