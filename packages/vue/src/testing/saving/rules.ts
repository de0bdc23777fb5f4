// The rules of saving (docs/maintainers/saving.md), checked against what a history really did.

import { expect } from 'vitest'
import type { Backend, Request } from '../backend.js'
import { GROUP, pictureOf, type Page } from './page.js'

const WARNING_MS = 3000

export interface Story {
  backend: Backend
  /** By number. `basis` is the board that a move was played on. */
  moves: { page: Page; basis: Set<number>; madeAt: number }[]
  changes: { page: Page; name: string; value: string; at: number }[]
  pages: Page[]
  everyPage: Page[]
  /** Widgets that were unmounted, each with the folder of its game. */
  unmounted: { page: Page; path?: string }[]
  /** What restores have put into the store, as JSON by key. */
  restored: Map<string, string>
  wipedAt: number
  hasFocusEvents: boolean
  open(user: string): Promise<Page>
}

const writtenBy = (requests: Request[]) => requests.flatMap(({ entries }) => entries)

/** Each move lies on what it was played on, and moves made apart come from tabs that were open together. */
function checkBoard({ moves }: Story, page: Page): void {
  const earlier = new Set<number>()
  for (const move of page.board()) {
    const { basis, page: own } = moves[move]
    const lacking = [...basis].filter((one) => !earlier.has(one))
    const strangers = [...earlier].filter((one) => {
      const { browser, opened, closed } = moves[one].page.life
      const wasLive = browser === own.life.browser && opened <= own.life.closed && own.life.opened <= closed
      return !basis.has(one) && !wasLive
    })
    if (lacking.length + strangers.length > 0 || own.user !== page.user)
      expect.unreachable(`move ${move} of ${own.user} lacks [${lacking}], follows [${strangers}]`)
    earlier.add(move)
  }
}

/** The moves on a page's board that the store does not hold in a game with a start. */
async function unstoredOf({ backend }: Story, page: Page, path = page.path()): Promise<number[]> {
  const entries = await backend.data.list(path ?? 'none')
  const hasStart = entries.some(({ key }) => key.endsWith('/start'))
  const stored = new Set(hasStart ? entries.map(({ value }) => value.move) : [])
  return page.board().filter((move) => !stored.has(move))
}

/** Whether the player gave the page's game up in another tab, or began another after it had ended. */
function isLeft({ backend }: Story, { game, life, lastMoveAt }: Page): boolean {
  const { id, session } = game.current.value ?? {}
  const replaces = ({ value }) =>
    value.replaces?.includes(id) && (value.startedAt >= life.opened || lastMoveAt < 0)
  const follows = ({ value }) =>
    value.setup && value.id !== id && value.startedAt > game.current.value.startedAt
  const written = writtenBy(backend.requests)
  const hasEnded =
    session?.status === 'won' || written.some(({ key, value }) => value.ends && key.includes(id))
  return written.some(replaces) || (hasEnded && written.some(follows))
}

/**
 * When the warning for a wiped game is due. It counts from the first move after the wipe, or from the end
 * of the last warning. Each request that is slow but in time may put it off, since the next waits for it.
 */
function wipeDeadline({ moves, wipedAt }: Story, page: Page): number {
  const first = moves.find(({ page: maker, madeAt }) => maker === page && madeAt > wipedAt)
  const since = Math.max(first.madeAt, page.warningChangedAt)
  const isSlow = ({ isPrompt, sentAt }: Request) => !isPrompt && sentAt > since - WARNING_MS
  return since + WARNING_MS * (1 + Math.min(2, page.link.sent.filter(isSlow).length))
}

/** A move that is not stored brings a warning. A page cannot know of a wipe until it is played on. */
async function checkWarning(story: Story, page: Page): Promise<void> {
  const { moves, wipedAt, backend } = story
  if (page.game.saving.warning.value?.code === 'storage-failed') return
  if (page.lastMoveAt <= wipedAt || isLeft(story, page)) return
  const isWipeDue = wipedAt >= page.life.opened && Date.now() > wipeDeadline(story, page)
  const sent = new Set((await backend.data.list('')).map(({ value }) => value.move))
  const isDue = (move: number) => {
    const { page: maker, madeAt } = moves[move]
    if (Date.now() - madeAt <= WARNING_MS) return false
    const isOwn = maker === page && madeAt > wipedAt
    return isWipeDue || (isOwn && (wipedAt < page.life.opened || !sent.has(move)))
  }
  expect((await unstoredOf(story, page)).filter(isDue), 'moves with no warning').toEqual([])
}

/** No ending overwrites another, and a page that can see the store announces none that is already there. */
function checkEndings({ backend, everyPage, wipedAt }: Story): void {
  const firstWrites = new Map<string, Request>()
  for (const request of backend.requests) {
    for (const { key, value } of request.entries.filter(({ value }) => value.outcome === 'won')) {
      const first = firstWrites.get(key)?.entries.find((entry) => entry.key === key)
      if (!first) firstWrites.set(key, request)
      else
        expect([value.at, value.moves], `the result in ${key}`).toEqual([first.value.at, first.value.moves])
    }
  }
  for (const page of everyPage.filter(({ life }) => wipedAt < life.opened)) {
    for (const { id, at } of page.ended) {
      const madeAt = writtenBy(page.link.sent).findLast(({ key, value }) => value.ends && key.includes(id))
        ?.value.madeAt
      const sawStore = page.link.sent.every(
        ({ type, isPrompt, sentAt }) => type !== 'list' || isPrompt || sentAt > at,
      )
      const wasThere = [...firstWrites].some(
        ([key, { isPrompt, sentAt }]) => key.includes(id) && isPrompt && wipedAt < sentAt && sentAt < madeAt,
      )
      expect(
        sawStore && wasThere && at < page.life.closed && at > page.warningChangedAt + WARNING_MS,
        `a second end of ${id}`,
      ).toBe(false)
    }
  }
}

export async function checkAlways(story: Story): Promise<void> {
  expect(story.backend.isFlooded, 'a flood of requests').toBe(false)
  expect(story.backend.leaks, 'writes under another session').toEqual([])
  checkEndings(story)
  for (const page of story.pages) {
    checkBoard(story, page)
    await checkWarning(story, page)
  }
}

/** For the keys that one page alone wrote and none deleted: another's request may outlive its page, and a backup may fill a gap. */
async function checkNewest({ backend, restored }: Story, page: Page): Promise<void> {
  const others = backend.requests.filter(
    (request) => request.type === 'delete' || (request.type === 'set' && !page.link.sent.includes(request)),
  )
  const shared = new Set(others.flatMap(({ keys }) => keys))
  const stored = new Map((await backend.data.list('')).map(({ key, value }) => [key, value]))
  for (const { key, value } of writtenBy(page.link.sent).filter(({ key }) => !key.includes('/_bookmarks/'))) {
    const isOwn = stored.has(key) && !shared.has(key) && restored.get(key) !== JSON.stringify(stored.get(key))
    if (isOwn && stored.get(key).revision < value.revision) expect.unreachable(`an older value is in ${key}`)
  }
}

/** A change stores its one setting, so a setting that one page alone has changed keeps that page's last value. */
async function checkSettings({ changes, wipedAt, restored, backend }: Story, fresh: Page): Promise<void> {
  for (const name of Object.keys(fresh.preferences)) {
    const own = changes.filter((change) => change.name === name && change.page.user === fresh.user)
    const last = own.at(-1)
    const isSure = last && last.at > wipedAt && !last.page.link.isCutOff() && restored.size === 0
    if (!isSure || own.some(({ page }) => page.link !== last.page.link)) continue
    expect(fresh.preferences[name], `the setting ${name}`).toBe(last.value)
    if (name === 'picture') expect(fresh.picture === pictureOf(last.value), 'the picture').toBe(true)
  }
  const settings = writtenBy(backend.requests).filter(({ key }) => key.includes(`/preferences/${GROUP}`))
  for (const { value } of settings) expect(Object.keys(value.values)).toHaveLength(1)
}

/** Once the store works again, everything is stored, and pages that are played on agree. */
export async function checkRecovered(story: Story): Promise<void> {
  const { pages, unmounted, everyPage, wipedAt, backend } = story
  for (const { page, path } of unmounted.filter(({ page }) => !page.link.isCutOff())) {
    await checkNewest(story, page)
    if (wipedAt >= page.life.opened || isLeft(story, page)) continue
    expect(await unstoredOf(story, page, path), `moves in ${path} of an unmounted widget`).toEqual([])
  }
  for (const { user, ended } of everyPage.filter(({ link }) => !link.isCutOff())) {
    for (const { id } of ended.filter(({ at }) => at > wipedAt)) {
      const outcomes = (await backend.data.list(`user:${user}/results/${id}/`)).map(
        ({ value }) => value.outcome,
      )
      expect(outcomes, `the results of ${id}`).toContain('won')
    }
  }
  for (const page of pages) {
    expect(page.game.saving.warning.value?.code).not.toBe('storage-failed')
    await checkNewest(story, page)
    const fresh = await story.open(page.user)
    checkBoard(story, fresh)
    await checkSettings(story, fresh)
    // Late writes can fill in all that a page would have noticed a wipe by.
    const isWipeClear = backend.requests.every(({ sentAt, isPrompt }) => isPrompt || sentAt > wipedAt)
    if (
      page.picture &&
      page.preferences.picture === fresh.preferences.picture &&
      isWipeClear &&
      page.lastMoveAt > wipedAt
    )
      expect(fresh.picture === page.picture, 'the picture on show is stored').toBe(true)
    if (page.lastMoveAt > wipedAt && !isLeft(story, page)) {
      expect(await unstoredOf(story, page), 'moves not stored').toEqual([])
      const isLast = !pages.some((other) => other.user === page.user && other.lastMoveAt > page.lastMoveAt)
      // An ending that arrives long after its time is found by the page's own ending.
      const isInPlay = [page, fresh].every(({ game }) => game.current.value.session.status === 'playing')
      if (isLast && isInPlay && !fresh.game.saving.hasOther.value) expect(fresh.board()).toEqual(page.board())
    }
    fresh.close(true)
  }
}
