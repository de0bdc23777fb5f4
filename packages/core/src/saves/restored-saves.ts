import type { Entries } from '../records/format.js'
import { readFolders, type Folder } from './folder.js'
import { slotOf } from './keys.js'
import { linkActions } from './lines.js'

/**
 * The entries of a backup's saved games as they are to be stored, so that none of them disturbs what is
 * there: neither the choice of game in a slot, nor the moves on a board.
 */
export function fitSaves(backup: Entries, present: Entries): [key: string, value: unknown][] {
  const here = readFolders(present).folders
  const playedSlots = new Set<string>()
  const replaced = new Set<string>()
  // Later than any earlier restore, by which the two are told apart.
  let restoredAt = Date.now()
  for (const { path, start, actions } of here.values()) {
    if (actions.size > 0) playedSlots.add(slotOf(path))
    for (const id of start?.replaces ?? []) replaced.add(`${slotOf(path)}${id}/`)
    for (const action of actions.values()) restoredAt = Math.max(restoredAt, (action.restoredAt ?? 0) + 1)
  }

  function fit({ path: original, start, actions, clocks }: Folder): [string, unknown][] {
    // Under its own id, a game that the player has replaced since would be deleted again.
    let suffix = ''
    const pathWith = () => `${original.slice(0, -1)}${suffix}/`
    while (replaced.has(pathWith())) suffix += '-restored'
    const path = pathWith()

    // Without links, the actions of version 0.1 would be shuffled in among those that are there.
    const links = here.get(path)?.actions.size ? linkActions(actions) : undefined
    // Lines that were apart in the backup stay apart, and in their order.
    const origins = [...new Set([...actions.values()].map((action) => action.restoredAt ?? 0))].sort(
      (a, b) => a - b,
    )
    const marked = [...actions].map(([name, action]): [string, unknown] => {
      const after = action.after ?? (links && (links.get(name) ?? [name]))
      return [
        name,
        after
          ? { ...action, after, restoredAt: restoredAt + origins.indexOf(action.restoredAt ?? 0) }
          : action,
      ]
    })
    const entries = [...marked, ...clocks]
    // Last, so that a game appears only once it is whole.
    if (start) {
      const id = start.id + suffix
      // It waits behind the game being played in its slot, and replaces none.
      const startedAt = playedSlots.has(slotOf(path)) ? 0 : start.startedAt
      entries.push(['start', { ...start, id, startedAt, ...(start.replaces && { replaces: [] }) }])
    }
    return entries.map(([name, value]) => [path + name, value])
  }

  return [...readFolders(backup).folders.values()].flatMap(fit)
}
