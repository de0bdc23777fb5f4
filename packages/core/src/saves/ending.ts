// A result is written once. So an ending waits for one answer of the store, which may know of an earlier one.

import { isResult } from '../records/results.js'
import { bookmarksIn, type Visit } from './bookmarks.js'
import { writerOf, type StoredAction } from './folder.js'
import { timeWith, type Board, type GameInPlay } from './game-in-play.js'
import type { Journal } from './journal.js'
import { RESULTS, summaryIn, writeResult } from './ledger.js'
import { findLines } from './lines.js'
import { inTime, PATIENCE_MS } from './timers.js'
import { wasTriedInAnother } from './tries.js'

/**
 * Asks the store about the game that has ended on the board. `decide` then gives it its result, with what is
 * known by then, unless it was ended elsewhere first. `mayStandIn` allows that for another page's ending, since
 * that page may have closed too soon.
 */
export function askAboutEnding(
  { account, view, slot }: Visit,
  journal: Journal,
  board: Board,
  mayStandIn: boolean,
) {
  let game = board.current() as GameInPlay
  const name = [...journal.heads].sort().at(-1) as string
  const action = view.entries.get(journal.path + name) as StoredAction
  const [isOwn, endedAt] = [writerOf(name) === journal.writer, action.madeAt ?? game.startedAt]
  const { summary, latest } = summaryIn(account.overview())
  const isSummarized = latest.some(({ id }) => id === game.id) || endedAt < (summary?.through.at ?? 0)
  const isDue = bookmarksIn(account, slot).at(0)?.standing?.isUnrecorded
  if (!isOwn && (!mayStandIn || (isSummarized && !isDue))) return undefined

  const path = `${RESULTS}${game.id}/`
  let results: [key: string, value: unknown][] = []
  let wasTried = false
  const answers = Promise.allSettled([
    account.read(path).then((found) => (results = [...found])),
    isOwn && wasTriedInAnother(account, board.identify(game.setup), game.id).then((was) => (wasTried = was)),
    isOwn && view.read(),
  ])

  function decide(): void {
    const stored = journal.read()
    const others = results.filter(([key]) => !(isOwn && key.startsWith(path + name)))
    const hasResult = others.some(([, value]) => isResult(value) && value.outcome !== 'unfinished')
    const isOvertaken =
      stored.actions.has(name) && !findLines(stored, journal.heads).main.heads.includes(name)
    // Another page's game that lacks even the result of its first move had its records cleared.
    if (hasResult || isOvertaken || (!isOwn && results.length === 0)) return

    // The store may have told of thinking time in another tab, or of an earlier try.
    const at = Math.max(action.at, timeWith(board, journal.newClocks(stored)))
    if (isOwn && action.ends && (at > action.at || (wasTried && !game.setup.seen))) {
      const setup = { ...game.setup, seen: game.setup.seen || wasTried }
      const log = game.session.log.map((one, index, all) => (index < all.length - 1 ? one : { ...one, at }))
      journal.amend(name, { ...action, at, setup })
      board.show((game = board.resume({ ...game, setup, log, elapsed: at })))
    }
    // The key names the action that ended the game, so no ending can overwrite another.
    const result = board.resultOf(game)
    if (result) writeResult(account, `${name}/${result.outcome}`, { ...result, at: endedAt })
    // Another page that is still there has announced it, or is about to.
    board.onEnd(game, !isOwn && Date.now() - endedAt <= 2 * PATIENCE_MS)
  }

  // A store that is known to be failing is not waited for.
  const patience = account.outbox.failure() || view.error ? 0 : PATIENCE_MS
  return { decide, answered: inTime(answers, patience).catch(() => {}) }
}
