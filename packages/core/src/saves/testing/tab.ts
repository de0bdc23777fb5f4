import { setImmediate } from 'node:timers/promises'
import { accountOf } from '../account.js'
import { createBackup, restoreBackup } from '../backup.js'
import { resumeGame } from '../game-in-play.js'
import { openSave } from '../save.js'
import type { RecordStore } from '../store.js'

/** The slot of a tab that is given no `source`. */
export const SLOT = 'user:/saves/list//ztntfp-1/'

/** Lets every request that is not held back be answered. */
export const settle = () => setImmediate()

/** The account of another page, which hears of no changes. */
export const pageOn = (store: RecordStore, userId?: string) =>
  accountOf({ ...store, subscribe: undefined }, userId, true)

export const copyBackup = async (from: RecordStore, to: RecordStore) =>
  restoreBackup(pageOn(to), await createBackup(pageOn(from)))

/** A board is the list of its moves, and the move `win` ends the game. */
const rules = {
  start({ puzzle }) {
    if (puzzle === 'unplayable') throw new Error('Damaged.')
    return []
  },
  apply: (board, move) => [...board, move],
  isSolved: (board) => board.at(-1) === 'win',
}

const FIGURES = {
  game: 'sliding',
  rows: 2,
  cols: 2,
  elapsed: 0,
  moves: 0,
  hints: 0,
  mistakes: 0,
  assisted: false,
}

/** A page with one save. Its writes can be held back, and let through later. */
export async function openTab(store: RecordStore, { source = '', isLive = false } = {}) {
  const heldBack: (() => void)[] = []
  async function set(key, value) {
    if (tab.isHolding) await new Promise<void>((resolve) => heldBack.push(resolve))
    await store.set(key, value)
  }
  const account = accountOf(
    { ...store, set, subscribe: isLive ? store.subscribe : undefined },
    undefined,
    true,
  )
  const save = openSave(
    account,
    { kind: 'list', source, place: '' },
    {
      current: () => tab.game,
      show(game) {
        if (game.session !== tab.game?.session) tab.replays++
        tab.game = game
      },
      resume: (log) => resumeGame(rules, log),
      wants: () => true,
      resultOf: ({ id, session }) => ({
        ...FIGURES,
        id,
        at: Date.now(),
        outcome: session.status === 'won' ? 'won' : 'unfinished',
      }),
      completion: ({ session }) => session.state.length / 100,
      identify: ({ puzzle }) => puzzle,
      runSince: () => 0,
      onEnd: ({ id }, mayBeAnnounced) => mayBeAnnounced || tab.ended.push(id),
      onChange() {},
      onDamage: ({ details }) => tab.damage.push(details),
    },
    () => import('../old-saves.js'),
  )
  const tab = {
    account,
    save,
    game: undefined,
    replays: 0,
    ended: [],
    damage: [],
    isHolding: false,
    async release() {
      tab.isHolding = false
      for (const arrive of heldBack.splice(0)) arrive()
      await settle()
    },
    async begin(id, { chosen = true } = {}) {
      const game = resumeGame(rules, {
        id,
        startedAt: Date.now(),
        setup: { puzzle: id },
        log: [],
        elapsed: 0,
      })
      tab.game = { ...game, setup: save.begin(game, chosen) }
      await settle()
    },
    async play(...moves) {
      for (const move of moves) {
        const wasReady = tab.game.session.status === 'ready'
        if (tab.game.session.act({ type: 'move', move })) save.append(tab.game, wasReady)
      }
      await settle()
    },
    async focus() {
      account.refresh()
      await settle()
    },
    moves: () => tab.game?.session.state,
    /** Goes to the other game, and gives its moves. */
    async goToOther() {
      save.goToOther()
      await settle()
      return tab.moves()
    },
  }
  await save.ready
  await settle()
  return tab
}
