import type { Daily } from '../game/daily.js'
import { isOver } from '../game/progress.js'
import { revisionOf, under } from '../records/format.js'
import type { Account } from './account.js'
import { dailySlot, stemOf, type Address } from './address.js'
import {
  isBehind,
  needsBookmark,
  renewBookmark,
  standingOf,
  writeBookmark,
  type Standing,
} from './bookmarks.js'
import { askAboutEnding } from './ending.js'
import { clockOf, type Game, type StoredClock } from './folder.js'
import { timeWith, type Board, type GameInPlay, type SavedSetup } from './game-in-play.js'
import { openJournal, type Journal } from './journal.js'
import { OVERVIEW } from './keys.js'
import { recordUnfinished } from './ledger.js'
import { findLines, type Line } from './lines.js'
import { pruneSlots } from './pruning.js'
import { openReplayer } from './replayer.js'
import { unreadableSettings } from './settings.js'
import { pickSlot } from './slot-choice.js'
import { REPLACED_LIMIT, surveySlot } from './slot.js'
import { unreadableError } from './store.js'
import { markTried, wasDailyTried, wasTriedInAnother } from './tries.js'
import { upgradeBeforeOpening, type LoadUpgrader } from './upgrade.js'
import type { Change } from './view.js'

export type Save = ReturnType<typeof openSave>

/** Keeps a board and its slot in step: each change on the board is stored, and each one in the store is shown. */
export function openSave(
  account: Account,
  address: Address & { daily?: Daily },
  board: Board,
  loadUpgrader: LoadUpgrader,
) {
  const { kind, saveKey, place, daily } = address
  const stem = daily ? dailySlot(daily) : stemOf(address)
  const [overview, stopOverview] = account.watch(OVERVIEW, onOverviewChange)
  const [view, stopView] = account.watch(stem, onSlotChange)
  const visit = { account, view, place, card: daily && stemOf(address), slot: '', openedAt: Date.now() }
  const { damaged, resume, extend, findOther, isSpent } = openReplayer(board)
  let journal: Journal | undefined
  /** The last journal whose puzzle was marked as tried. */
  let markedJournal: Journal | undefined
  /** The last journal whose ending the store was asked about. */
  let endedJournal: Journal | undefined
  /** It is there while the store's answer is awaited. */
  let ending: ReturnType<typeof askAboutEnding>
  /** An unfinished game in the slot, other than the one on the board. */
  let other: { game: Game; line: Line } | undefined
  /** From this board's ending until it has been given its result. */
  let isResultDue = false
  /** Whether the slot has moves that wait for an earlier one to arrive. */
  let hasGap = false
  let latestStart = 0
  let isOpen = true

  /** Later than every game known, even if the system time went back. */
  const nextStart = () => (latestStart = Math.max(Date.now(), latestStart + 1))
  const isStored = ({ path }: Game) =>
    view.entries.has(`${path}start`) && !account.outbox.isUnstored(`${path}start`)
  const survey = (shown?: Game) => surveySlot(under(view.entries, visit.slot), shown, isStored)
  const report = (keys: string[], index?: number) =>
    keys[0] && board.onDamage(unreadableError(account, keys, index))

  function standing(): Standing {
    const game = board.current()
    if (!game || game.id !== journal?.start.id) return { status: 'new', done: 0, elapsed: 0 }
    const now = standingOf(game.session, board.completion(game))
    return isResultDue || ending ? { ...now, isUnrecorded: true } : now
  }

  /** Says in the overview that this card has the game, and how it stands. */
  function bookmark(): void {
    if (journal) renewBookmark(visit, journal.path + (journal.heads[0] ?? 'start'), standing())
  }

  function claimSlot(): void {
    if (visit.slot || !isOpen) return
    visit.slot = daily ? stem : saveKey ? `${stem}1/` : pickSlot(account, stem, place)
    account.openSlots.push(visit.slot)
    // Which slots are taken decides which one a tile shows.
    overview.tell({ keys: [] })
  }

  /** Puts a line of a game on the board. Says whether it could. */
  function show(game: Game, line: Line): boolean {
    const own = journal?.path === game.path ? journal : undefined
    const resumed = (own && extend(game, line, own)) ?? resume(game, line)
    if (!resumed) return false
    if (own) resumed.session.catchUp(board.current()?.session.elapsed() ?? 0)
    journal = own ?? openJournal(visit, game.start, standing)
    journal.follow(game, line.heads)
    board.show(resumed, !own && clockOf(game).paused)
    if (!own && view.error) journal.storeAgain(game)
    return true
  }

  function takeClocks(clocks: StoredClock[]): void {
    const [game, time] = [board.current(), timeWith(board, clocks)]
    if (!game || isOver(game.session.status) || time <= game.session.elapsed()) return
    game.session.catchUp(time)
    board.show(game)
  }

  /** Shows the best of the slot's games. One with moves stays on the board until the player replaces it. */
  function showBest(open: Game[], shown?: Game): void {
    const isReplaced = !!shown && !open.includes(shown)
    for (const game of shown?.actions.size && !isReplaced ? [shown] : open) {
      const own = game === shown ? journal : undefined
      if (!own && !isReplaced && !board.wants(game.start.id, game.start.setup)) continue
      // Another card on the page may have deleted it.
      if (own?.heads.some((head) => !game.actions.has(head))) return
      const { main, stranded } = findLines(game, own?.heads)
      const isCurrent = own?.start.revision === game.start.revision && `${own.heads}` === `${main.heads}`
      const waiting = stranded.map((name) => game.path + name)
      hasGap = waiting.length > 0
      // A gap in the game being played is no damage: the missing move is still on its way.
      if (isCurrent || show(game, main)) return void (own || report(waiting, main.names.length))
    }
  }

  /** Decides from the slot's entries what is stored again, what is on the board, and what is deleted. */
  function catchUp(): void {
    // With the store down from the start, the view has only what this page has played.
    const isKnown = view.isLoaded || (view.error && !journal)
    if (!isOpen || !visit.slot || !isKnown) return
    const [before, shown, knownDamage] = [journal, journal?.read(), damaged.size]
    const { open, unreadable, orphans, ...slot } = survey(shown)
    if (shown && open.includes(shown) && journal?.repair(shown)) {
      recordUnfinished(account, board, true)
      markTried(account, board.identify(shown.start.setup), shown.start.id)
    }
    if (ending) return

    latestStart = Math.max(latestStart, slot.latestStart)
    if (journal && shown) takeClocks(journal.newClocks(shown))
    else report(orphans, 0)
    for (const key of [...unreadable, ...unreadableSettings(account, `${kind}/`)]) damaged.add(key)
    showBest(open, shown)
    other = findOther(open, journal)
    report([...damaged].slice(knownDamage))

    const { obsolete } = journal === before ? slot : survey(journal?.read())
    const keys = obsolete.filter((key) => ![...damaged].some((path) => key.startsWith(path)))
    // The start goes first, which is how other tabs notice.
    account.remove(keys.sort((a, b) => +b.endsWith('/start') - +a.endsWith('/start'))).catch(() => {})
    // A store that reports changes shows another tab's ending before that tab can write the result.
    noteEnd(journal !== before || !account.isLive)
    if (journal && overview.isLoaded && needsBookmark(visit, stem, journal.path, standing())) bookmark()
    board.onChange()
  }

  async function tidy(): Promise<void> {
    catchUp()
    if (isOpen) await pruneSlots(account, kind, isSpent).catch(() => {})
  }

  function onSlotChange({ keys, listed, lost }: Change): void {
    const news = keys.filter((key) => key.startsWith(visit.slot) && !journal?.written.delete(key))
    if (lost) journal?.noteLost(lost)
    if (listed || news.length > 0) catchUp()
    board.onChange()
  }

  function onOverviewChange({ listed }: Change): void {
    const mayBeBehind = listed === 'whole' && visit.slot && !view.isReading
    if (mayBeBehind && (hasGap || isBehind(visit))) void view.read()
    board.onChange()
  }

  /** Marks the puzzle as tried, and the game as a second try if it is one. If the store fails, the ending asks again. */
  async function noteTry({ id, setup }: GameInPlay): Promise<void> {
    markTried(account, board.identify(setup), id)
    const wasTried = await wasTriedInAnother(account, board.identify(setup), id).catch(() => false)
    const game = board.current()
    if (!wasTried || !isOpen || game?.id !== id || game.setup.seen || isOver(game.session.status)) return
    journal?.revise({ setup: { ...game.setup, seen: true } })
    board.show({ ...game, setup: { ...game.setup, seen: true } })
  }

  /** `mayStandIn` lets this page write the result of a game that another page ended. */
  function noteEnd(mayStandIn: boolean): void {
    if (!journal || endedJournal === journal || !isOver(board.current()?.session.status ?? 'ready')) return
    const asked = (ending = askAboutEnding(visit, journal, board, mayStandIn))
    if (asked) endedJournal = journal
    void asked?.answered.then(() => (ending === asked ? decideEnding() : undefined)).then(tidy)
  }

  function decideEnding(): void {
    const asked = ending
    ending = undefined
    isResultDue = false
    asked?.decide()
    const last = asked && journal && journal.path + journal.heads[0]
    if (last) writeBookmark(visit, last, revisionOf(view.entries.get(last)), standing())
  }

  if (overview.isLoaded) account.refresh()

  return {
    /** Resolves once any saved game is on the board, or the store has failed. */
    ready: Promise.all([overview.lastRead, view.lastRead])
      .then(() =>
        isOpen && overview.isLoaded
          ? upgradeBeforeOpening(account, loadUpgrader, view.entries, !!daily)
          : undefined,
      )
      .then(claimSlot)
      .then(catchUp),
    /** Why the game is not known to be stored, or could not be read. */
    failure: () => account.outbox.failure() ?? view.error ?? overview.error,
    /** Whether the slot has another unfinished game. */
    hasOther: () => !!other,

    bookmark,

    goToOther(): void {
      decideEnding()
      if (other && show(other.game, other.line))
        journal?.revise({ startedAt: nextStart(), line: journal.heads[0] })
      catchUp()
    },

    /** Stores a new game, and gives its setup. One that the player chose replaces the last. */
    begin(game: GameInPlay, chosen: boolean): SavedSetup {
      decideEnding()
      claimSlot()
      const last = chosen && journal?.start
      if (last) recordUnfinished(account, board, false)
      // A game that an earlier version saved has no mark yet.
      if (last && markedJournal !== journal && board.current()?.session.log.length)
        markTried(account, board.identify(last.setup), last.id)
      const replaces = last ? [last.id, ...(last.replaces ?? [])].slice(0, REPLACED_LIMIT) : []
      const isRetry = wasDailyTried(account, game.setup.puzzle, board.resultOf(game))
      const setup = isRetry ? { ...game.setup, seen: true } : game.setup
      journal = openJournal(
        visit,
        {
          id: game.id,
          setup,
          chosen,
          replaces,
          startedAt: nextStart(),
          revision: -1,
        },
        standing,
      )
      // Writing it raises the revision to 0. What it replaces is deleted only once it is stored.
      void journal.writeStart().then(tidy)
      return setup
    },

    revise: (setup: SavedSetup): void => journal?.revise({ setup }),

    /** Stores the action that was just played. `wasReady` says that no move came before it. */
    append(game: GameInPlay, wasReady: boolean): void {
      const { log, status } = game.session
      isResultDue = isOver(status)
      journal?.append(log[log.length - 1], isOver(status) ? { ends: true, setup: game.setup } : undefined)
      if (markedJournal !== journal) void noteTry(game)
      markedJournal = journal
      if (wasReady) recordUnfinished(account, board, true)
      noteEnd(false)
    },

    /** Gives the clock if it was written. */
    saveClock({ session }: GameInPlay, isPaused: boolean) {
      const clock = isOver(session.status) ? undefined : journal?.saveClock(session.elapsed(), isPaused)
      // A clock that starts with the board puts the game in play before any move.
      if (
        clock &&
        journal &&
        session.status === 'ready' &&
        needsBookmark(visit, stem, journal.path, standing())
      )
        bookmark()
      return clock
    },
    /** Takes clocks of this game that have come by a quicker way than the store. */
    takeClocks,
    /** Call it as the page closes, when an ending cannot wait any longer. */
    decideEnding,

    close(): void {
      decideEnding()
      isOpen = false
      if (visit.slot) account.openSlots.splice(account.openSlots.indexOf(visit.slot), 1)
      journal?.close()
      stopView()
      stopOverview()
      overview.tell({ keys: [] })
    },
  }
}
