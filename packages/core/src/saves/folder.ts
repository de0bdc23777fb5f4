// A saved game is a folder of entries: `start`, one for each action, and a clock for each writer.

import type { Action } from '../game/rules.js'
import {
  among,
  isCount,
  isEntry,
  isFlag,
  isObject,
  isText,
  isTexts,
  isTime,
  optional,
  type Check,
  type Entries,
  type Fields,
} from '../records/format.js'
import type { GameLog, SavedSetup } from './game-in-play.js'
import { splitKey } from './keys.js'

const isSetup = isObject as Check<SavedSetup>

const START = {
  id: isText,
  startedAt: isTime,
  /** It holds the puzzle itself, never only its seed. */
  setup: isSetup,
  /** Whether the player asked for this game, as opposed to a card filling an empty slot. */
  chosen: isFlag,
  revision: isCount,
  /** The ids of the last games that the player gave up on the way to this one, latest first. */
  replaces: optional(isTexts),
  /** The last action of the line of play that the player went back to, at `startedAt`. */
  line: optional(isText),
  /** Set if the game had to be stored again: the latest `openedAt` of its actions, which may arrive much later. */
  openedAt: optional(isTime),
}

const ACTION = {
  at: isCount,
  type: among('move', 'undo', 'redo', 'hint', 'reveal'),
  /** The actions that it was played on top of: one, or after a merge one of each tab. */
  after: optional(isTexts),
  /** When its page opened the save, when it was made, and when it came in from a backup. */
  openedAt: optional(isTime),
  madeAt: optional(isTime),
  restoredAt: optional(isTime),
  /** It ended the game under this setup, which a tab that missed the ending cannot change. */
  ends: optional(isFlag),
  setup: optional(isSetup),
}

const CLOCK = {
  elapsed: isCount,
  paused: optional(isFlag),
  /** Above that of every clock which the writer had seen. */
  revision: optional(isCount),
  savedAt: optional(isTime),
}

export type Start = Fields<typeof START>
export type StoredAction = Fields<typeof ACTION> & { move?: unknown }
export type StoredClock = Fields<typeof CLOCK>

/** Both by name. An action's is `<sequence>-<writer>`, so they sort in the order of play. */
export type Folder = {
  path: string
  start?: Start
  actions: Map<string, StoredAction>
  clocks: Map<string, StoredClock>
}

/** A folder that has its start, and so can be played. */
export type Game = Required<Folder>

export const sequenceOf = (name: string) => parseInt(name)
export const writerOf = (name: string): string | undefined => name.split('-')[1]

export function readFolders(entries: Entries) {
  const folders = new Map<string, Folder>()
  const unreadable: string[] = []
  for (const [key, value] of entries) {
    const [path, name] = splitKey(key)
    const folder: Folder = folders.get(path) ?? { path, clocks: new Map(), actions: new Map() }
    folders.set(path, folder)
    if (name === 'start' && isEntry(value, START)) folder.start = value
    else if (/^\d{9}-\w+$/.test(name) && isEntry(value, ACTION)) folder.actions.set(name, value)
    else if (/^clock(-\w+)?$/.test(name) && isEntry(value, CLOCK)) folder.clocks.set(name, value)
    else unreadable.push(key)
  }
  const games = [...folders.values()].filter((folder): folder is Game => !!folder.start)
  return { folders, games, unreadable }
}

export const hasEnded = ({ actions }: Folder) => [...actions.values()].some(({ ends }) => ends)

/** When the last page that played this game had opened it. */
export const lastOpenedAt = ({ start, actions }: Folder) =>
  [...actions.values()].reduce((latest, { openedAt = 0 }) => Math.max(latest, openedAt), start?.openedAt ?? 0)

/** The furthest time that any writer reached, and whether the last to write had paused. */
export function clockOf({ clocks }: Folder) {
  const clock = { elapsed: 0, paused: false, revision: 0 }
  for (const { elapsed, paused = false, revision = 0 } of clocks.values()) {
    clock.elapsed = Math.max(clock.elapsed, elapsed)
    if (revision >= clock.revision) Object.assign(clock, { paused, revision })
  }
  return clock
}

/** A stored game as the actions with these names leave it. */
export function logOf(game: Game, names: string[]): GameLog {
  const { id, startedAt, setup } = game.start
  const actions = names.flatMap((name) => game.actions.get(name) ?? [])
  const log = actions.map(({ type, move, at }) => (type === 'move' ? { type, move, at } : { type, at }))
  // A backup brings back a game that the player had replaced under a new id, as a second try.
  const opening = id.endsWith('-restored') ? { ...setup, seen: true } : setup
  const finalSetup = actions.find(({ ends }) => ends)?.setup ?? opening
  return { id, startedAt, setup: finalSetup, log: log as Action<unknown>[], elapsed: clockOf(game).elapsed }
}
