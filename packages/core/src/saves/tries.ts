// Each game leaves a mark under its puzzle. The marks outlast saves and results, and make a second try assisted.

import type { GameResult } from '../records/results.js'
import type { Account } from './account.js'
import { fingerprint } from './keys.js'
import { summaryIn } from './ledger.js'
import { editionOfResult } from './overview.js'
import { settingsIn } from './settings.js'

export const TRIED = 'tried/'

/** Two fingerprints, since with one a few thousand puzzles could meet by chance. */
const pathOf = (puzzle: string) =>
  `${TRIED}${fingerprint(puzzle)}-${fingerprint([...puzzle].reverse().join(''))}/`

export function markTried(account: Account, puzzle: string, id: string): void {
  account.ownTries.add(pathOf(puzzle) + id)
  void account.write(pathOf(puzzle) + id, {})
}

export async function wasTriedInAnother(account: Account, puzzle: string, id: string): Promise<boolean> {
  const isOther = (key: string) => key.startsWith(pathOf(puzzle)) && key !== pathOf(puzzle) + id
  return [...account.ownTries].some(isOther) || [...(await account.read(pathOf(puzzle))).keys()].some(isOther)
}

/** Whether the overview shows an earlier try at a daily puzzle, so that the card can say so before any move. */
export function wasDailyTried({ overview }: Account, puzzle: unknown, game?: GameResult): boolean {
  if (!game?.daily) return false
  // Version 0.2 kept these tries in a setting.
  const tried = String(settingsIn(overview()).get(`daily-${game.game}/tried`))
  const isSame = (other: GameResult) =>
    other.game === game.game && other.daily === game.daily && editionOfResult(other) === editionOfResult(game)
  return (
    tried.includes(fingerprint(game.daily + JSON.stringify(puzzle))) ||
    summaryIn(overview()).latest.some(isSame)
  )
}
