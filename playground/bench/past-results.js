import { createHash } from 'node:crypto'

const DAY = 86_400_000
const SUDOKU = { game: 'sudoku', rows: 9, cols: 9, variant: 'classic', difficulty: 'easy' }
const SLIDING = { game: 'sliding', rows: 4, cols: 4 }

/** The wins of one day. */
const ROUTINE = [
  { category: SUDOKU, isDaily: true },
  { category: SLIDING, isDaily: true },
  { category: SUDOKU },
  { category: SLIDING },
]

/**
 * Wins on every day up to yesterday, half of them at Sudoku. They are entries as release 0.2.0 stored them,
 * with the user left out of their keys, as in a backup.
 */
export function pastResults(count) {
  const noon = new Date().setHours(12, 0, 0, 0)
  return Array.from({ length: count }, (_, index) => {
    const { category, isDaily } = ROUTINE[index % ROUTINE.length]
    const at = noon - (1 + Math.floor(index / ROUTINE.length)) * DAY + (index % ROUTINE.length) * 600_000
    // Real ids are random, so the order of the keys must say nothing of the dates.
    const id = createHash('sha256').update(String(index)).digest('hex').slice(0, 16)
    const value = {
      ...category,
      moves: 50 + (index % 90),
      name: 'Player',
      id,
      outcome: 'won',
      at,
      elapsed: 60_000 + ((index * 7919) % 200_000),
      hints: 0,
      mistakes: 0,
      assisted: false,
      // Swedish dates are written as YYYY-MM-DD.
      ...(isDaily && { daily: new Date(at).toLocaleDateString('sv') }),
      version: 1,
    }
    return { key: `results/${id}/won`, value }
  })
}

/** Waits until a records card counts this many Sudoku wins, since figures mean nothing if results were lost. */
export function expectSudokuWins(page, count) {
  const figure = new RegExp(`^${count.toLocaleString('en').replaceAll(',', ',?')}$`)
  return page.locator('[data-puzzle=records] dt:text-is("Won") + dd', { hasText: figure }).waitFor()
}
