import type { Action } from '../game/rules.js'
import { among, isCount, isEntry, isFlag, isObject, isText, isTime } from './format.js'
import type { StoreEntry } from './store.js'

/** A game's first entry. It holds the puzzle itself, never only its seed. */
export interface Opening<Setup> {
  version: number
  id: string
  startedAt: number
  /** Whether the player asked for this game, as opposed to a widget filling an empty slot. */
  chosen: boolean
  /** Rises when the setup is amended. */
  revision: number
  setup: Setup
}

/** A saved game is a folder of entries: `start`, `clock`, and one for each action. */
export interface Folder<Setup, Move> {
  path: string
  opening?: Opening<Setup>
  elapsed: number
  /** By name. Names sort in the order of play, and no two writers use the same one. */
  actions: Map<string, Action<Move>>
}

export const isActionName = (name: string) => /^\d{9}-\w+$/.test(name)

export const actionName = (sequence: number, writer: string) =>
  `${String(sequence).padStart(9, '0')}-${writer}`

/** Whether an entry of a saved game is sound, given the last part of its key. */
export function isSaveEntry(name: string, value: unknown): boolean {
  if (name === 'clock') return isEntry(value, { elapsed: isCount })
  if (name === 'start') {
    return isEntry(value, {
      id: isText,
      startedAt: isTime,
      chosen: isFlag,
      revision: isCount,
      setup: isObject,
    })
  }
  return (
    isActionName(name) &&
    isEntry(value, { at: isCount, type: among('move', 'undo', 'redo', 'hint', 'reveal') })
  )
}

export function splitKey(key: string): [path: string, name: string] {
  const end = key.lastIndexOf('/') + 1
  return [key.slice(0, end), key.slice(end)]
}

export function readFolders<Setup, Move>(entries: StoreEntry[]) {
  const folders = new Map<string, Folder<Setup, Move>>()
  const unreadable: string[] = []
  for (const { key, value } of entries) {
    const [path, name] = splitKey(key)
    const folder: Folder<Setup, Move> = folders.get(path) ?? { path, elapsed: 0, actions: new Map() }
    folders.set(path, folder)
    if (!isSaveEntry(name, value)) unreadable.push(key)
    else if (name === 'start') folder.opening = value as Opening<Setup>
    else if (name === 'clock') folder.elapsed = (value as { elapsed: number }).elapsed
    else {
      const { type, at, move } = value as Action<Move> & { move: Move }
      folder.actions.set(name, type === 'move' ? { type, move, at } : { type, at })
    }
  }
  return { folders, unreadable }
}
