// A user's results. Each has an entry under `results/`, which only the records read. The overview has a summary
// of them, in parts: one for all that were known when it was made, and one for each result since.

import type { PuzzleError } from '../game/errors.js'
import { canonical, FORMAT_VERSION, isEntry, optional, under } from '../records/format.js'
import type { Entries } from '../records/format.js'
import { isResult, readResults, type GameResult } from '../records/results.js'
import { isLate } from '../records/streak.js'
import { byMoment, isSummary, summarize, type Summary } from '../records/summary.js'
import type { Account } from './account.js'
import type { Board } from './game-in-play.js'
import { OVERVIEW, uniqueId } from './keys.js'
import { unreadableError } from './store.js'
import type { Change } from './view.js'

export const RESULTS = 'results/'
export const SUMMARY = `${OVERVIEW}_summary/`

/** So many of the latest results are in the summary whole, and so many parts are joined into one. */
const KEPT = 5
/** A daily puzzle's result also stays whole for as long as that puzzle can be today's anywhere. */
const DAILY_MS = 2 * 86_400_000

const PART = {
  total: optional(isSummary),
  latest: (value: unknown): value is GameResult[] => Array.isArray(value) && value.every(isResult),
}

/** There is no `summary` until all results have been read once. */
export function summaryIn(overview: Entries) {
  const parts = [...under(overview, SUMMARY).values()].filter((part) => isEntry(part, PART))
  const totals = parts.flatMap(({ total }) => total ?? [])
  const { results: latest } = readResults(
    new Map(parts.flatMap((part) => part.latest).map((one, at) => [`${at}`, one])),
  )
  return { totals, latest, summary: totals.length > 0 ? summarize(totals, latest) : undefined }
}

/** What the new part replaces is deleted only once it is stored, so two devices can do this at once. */
async function joinParts(account: Account, totals: Summary[], results: GameResult[]): Promise<void> {
  const old = [...under(account.overview(), SUMMARY).keys()]
  const ended = results.filter(({ inPlay }) => !inPlay).sort(byMoment)
  const latest = ended.filter(
    ({ daily, at }, index) => index >= ended.length - KEPT || (daily && at > Date.now() - DAILY_MS),
  )
  // A result that arrives late can still take its place in the streak among the latest.
  const { through, count, wins } = summarize(totals, ended.slice(0, -KEPT))
  await account.write(SUMMARY + uniqueId(), {
    total: { ...summarize(totals, ended), through, count, wins },
    latest,
  })
  await account.remove(old)
}

/** `name` is the last part of its key. */
export function writeResult(account: Account, name: string, played: GameResult): void {
  const result = played.daily ? { ...played, late: isLate(played) } : played
  const stored = account.write(`${RESULTS}${result.id}/${name}`, result)
  if (result.inPlay) return
  void account.write(SUMMARY + uniqueId(), { latest: [{ ...result, version: FORMAT_VERSION }] })
  // If this fails, reading is only slower.
  stored.then(() => tidyAfter(account, result)).catch(() => {})
}

/** Records the game on a board if it is under way: as still `inPlay`, or as given up. */
export function recordUnfinished(account: Account, board: Board, inPlay: boolean): void {
  const game = board.current()
  const result = game?.session.status === 'playing' && board.resultOf(game)
  if (result) writeResult(account, inPlay ? 'unfinished' : 'left', { ...result, inPlay })
}

async function tidyAfter(account: Account, { id }: GameResult): Promise<void> {
  await account.remove([`${RESULTS}${id}/unfinished`])
  if (under(account.overview(), SUMMARY).size <= KEPT) return
  const { totals, latest } = summaryIn(account.overview())
  await joinParts(
    account,
    totals,
    totals.length > 0 ? latest : readResults(await account.read(RESULTS)).results,
  )
}

/** Follows all of a user's results. They are listed once, and after that only what the summary shows to be new. */
export function watchResults(
  account: Account,
  onChange: (results?: GameResult[], error?: PuzzleError) => void,
) {
  const [overview, stopOverview] = account.watch(OVERVIEW, followSummary)
  const [view, stopResults] = account.watch(RESULTS, update)
  let results: GameResult[] = []

  function isSummarized(): boolean {
    const [{ summary, latest }, actual] = [summaryIn(overview.entries), summarize([], results)]
    return summary ? canonical(summary) === canonical(actual) : actual.count + latest.length === 0
  }

  async function followSummary({ keys, listed }: Change): Promise<void> {
    if (!listed || account.isLive || !view.isLoaded || !keys.some((key) => key.startsWith(SUMMARY))) return
    const isNew = ({ id, at }: GameResult) => !results.some((known) => known.id === id && known.at === at)
    const added = summaryIn(overview.entries).latest.filter(isNew)
    if (added.length > 0) await view.read(added.map(({ id }) => `${RESULTS}${id}/`))
    if (!isSummarized()) await view.read()
  }

  async function update({ listed }: Partial<Change>): Promise<void> {
    const read = readResults(view.entries)
    const unreadable = read.unreadable.length > 0 ? unreadableError(account, read.unreadable) : undefined
    results = read.results
    onChange(view.isLoaded ? results : undefined, view.error ?? unreadable)
    if (listed !== 'whole') return
    // The results are the truth, so a listing of them all puts the summary right.
    await overview.lastRead
    if (account.overview() === overview.entries && overview.isLoaded && !isSummarized())
      await joinParts(account, [], results).catch(() => {})
  }

  void update({})
  return { reload: async () => void (await view.read()), stop: () => (stopOverview(), stopResults()) }
}

/** Follows the summary and the latest results. All results are read only if there is no summary yet. */
export function watchSummary(account: Account, onChange: (summary: Summary, latest: GameResult[]) => void) {
  const [overview, stopOverview] = account.watch(OVERVIEW, ({ keys, listed }) => {
    // Every move changes a bookmark, which is no news here.
    if (listed === 'whole' || keys.some((key) => key.startsWith(SUMMARY))) update()
  })
  let all: ReturnType<typeof watchResults> | undefined

  function update(): void {
    const { summary, latest } = summaryIn(overview.entries)
    if (summary) onChange(summary, latest)
    if (summary || !overview.isLoaded) all = void all?.stop()
    else all ??= watchResults(account, (results) => results && onChange(summarize([], results), results))
  }

  update()
  return (): void => (stopOverview(), all?.stop())
}

/** Changes the name on a win and nothing else. A win that has been deleted stays deleted. */
export async function renameWin(account: Account, id: string, name: () => string): Promise<void> {
  for (const [key, win] of await account.read(`${RESULTS}${id}/`))
    if (isResult(win) && win.outcome === 'won') void account.write(key, { ...win, name: name() || undefined })
}

/** Deletes a user's results, for one game or for all, after their summary. Entries that cannot be read stay. */
export async function clearResults(account: Account, game?: string): Promise<void> {
  const [summary, results] = await Promise.all([account.read(SUMMARY), account.read(RESULTS)])
  const cleared = [...results].filter(([, value]) => isResult(value) && value.game === (game ?? value.game))
  // After a failure, the views have to show again what is left.
  await account.remove([...summary, ...cleared].map(([key]) => key)).finally(account.readViews)
}
