import type { PuzzleError } from '@puzzle-widgets/core'
import {
  watchBookmarks,
  watchSummary,
  type Account,
  type Bookmark,
  type Overview,
} from '@puzzle-widgets/core/internal/saves'
import { shallowReactive } from 'vue'
import { watchAccount } from './connect.js'
import type { StorageProps } from './options.js'

const EMPTY: Overview = {
  bookmarks: [],
  summary: undefined,
  latest: [],
  awaitingResult: undefined,
  error: undefined,
}

/** A reactive overview, and the functions that keep its halves up to date until they are stopped. */
export function createOverview() {
  const overview = shallowReactive({ ...EMPTY })

  function takeBookmarks(bookmarks: Bookmark[], error?: PuzzleError): void {
    const awaiting = bookmarks.filter(({ standing }) => standing?.isUnrecorded)
    Object.assign(overview, { bookmarks, error, awaitingResult: awaiting.length > 0 ? awaiting : undefined })
  }

  return {
    overview: overview as Readonly<Overview>,
    followBookmarks: (account: Account) => watchBookmarks(account, takeBookmarks),
    followSummary: (account: Account) =>
      watchSummary(account, (summary, latest) => Object.assign(overview, { summary, latest })),
    forget: () => void Object.assign(overview, EMPTY),
  }
}

/** How a user's games stand, with their bests, streaks and latest results, live. */
export function useOverview(options: () => StorageProps | undefined): Readonly<Overview> {
  const { overview, followBookmarks, followSummary, forget } = createOverview()
  watchAccount(options, (account) => {
    forget()
    const stops = account ? [followBookmarks(account), followSummary(account)] : []
    return () => stops.forEach((stop) => stop())
  })
  return overview
}
