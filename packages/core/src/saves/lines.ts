// The actions of a folder form a graph, since each names those that it was played on top of. Any action
// with all its ancestors is a board that somebody had. This file decides which of them belong together.

import { sequenceOf, writerOf, type Game, type StoredAction } from './folder.js'

type Actions = ReadonlyMap<string, StoredAction>
type Links = Map<string, string[]>

export interface Line {
  heads: string[]
  /** All its actions, in the order of play. */
  names: string[]
}

/**
 * Version 0.1 wrote no links: its actions follow each other by name, and a gap in their numbers is a lost
 * write. A gap that a later page played on from is part of a board that the player had, so it is accepted.
 */
function implyLinks(actions: Actions, names: string[]): Links {
  const unlinked = names.filter((name) => !actions.get(name)?.after)
  const links: Links = new Map()
  if (unlinked.length === 0) return links
  const played = names.filter((name) => !actions.get(name)?.restoredAt)
  const bySequence = new Map(played.map((name) => [sequenceOf(name), name]))
  const writers = unlinked.map(writerOf)
  let lastRun = writers.length - 1
  while (writers[lastRun - 1] === writers[lastRun]) lastRun--

  unlinked.forEach((name, index) => {
    const previous = unlinked.slice(Math.max(0, index - 1), index)
    const wanted = sequenceOf(name) - 1
    const hasGap = (index > 0 ? sequenceOf(previous[0]) : -1) < wanted
    const between = hasGap && bySequence.get(wanted)
    if (between) links.set(name, [between])
    else if (!hasGap || index < lastRun) links.set(name, previous)
  })
  return links
}

/** The parents of each action whose ancestors are all there, in the order of play. */
export function linkActions(actions: Actions): Links {
  const names = [...actions.keys()].sort()
  const implied = implyLinks(actions, names)
  const links: Links = new Map()
  for (const name of names) {
    const parents = actions.get(name)?.after ?? implied.get(name)
    if (parents?.every((parent) => links.has(parent))) links.set(name, parents)
  }
  return links
}

function ancestry(links: Links, heads: string[]): Set<string> {
  const names = new Set(heads)
  for (const name of names) links.get(name)?.forEach((parent) => names.add(parent))
  return names
}

/** Whether two branches were played in tabs that were open together, on one store. Only those are merged. */
function wereLiveTogether(ours: StoredAction[], theirs: StoredAction[]): boolean {
  const cameAfter = (made: typeof ours, opened: typeof ours) => {
    const lastOpened = opened.reduce((last, { openedAt = Infinity }) => Math.max(last, openedAt), 0)
    return made.every(
      ({ madeAt = -1, restoredAt }) => madeAt >= lastOpened && restoredAt === ours[0].restoredAt,
    )
  }
  return cameAfter(ours, theirs) && cameAfter(theirs, ours)
}

const endOf = (run: StoredAction[]) => run.find(({ ends }) => ends)?.madeAt ?? Infinity

const isRestored = (run: StoredAction[]) => run.some(({ restoredAt }) => restoredAt)

/**
 * The line of play for the board, and those that cannot be merged into it: from a backup, or from a page
 * whose writes arrived after its successor had played on. A board that is in play gives its heads as `own`,
 * and is only ever added to, unless the game has ended elsewhere. Otherwise the line played last is taken.
 */
export function findLines({ actions, start }: Game, own: string[] = []) {
  const links = linkActions(actions)
  const actionAt = (name: string) => actions.get(name) as StoredAction
  const only = (names: Set<string>, without: Set<string>) =>
    [...names].filter((name) => !without.has(name)).map(actionAt)
  const madeAt = (name: string) => actionAt(name).madeAt ?? 0
  // What a backup brings waits behind what was there.
  const rank = (name: string) => {
    const { restoredAt } = actionAt(name)
    if (name === start.line) return Math.max(start.startedAt, madeAt(name)) + 1
    return restoredAt ? -restoredAt : madeAt(name)
  }
  const parents = new Set([...links.values()].flat())
  const tips = [...links.keys()]
    .filter((name) => !parents.has(name))
    .sort((a, b) => rank(b) - rank(a) || madeAt(b) - madeAt(a) || (a < b ? 1 : -1))

  let heads = own
  let onBoard = ancestry(links, heads)
  const apart: string[] = []
  for (const tip of tips) {
    if (onBoard.has(tip)) continue
    const line = ancestry(links, [tip])
    const [ours, theirs] = [only(onBoard, line), only(line, onBoard)]
    // A finished game is a fact: nothing is merged into it, and its first ending stands.
    if (endOf(theirs) < endOf(ours) && !isRestored(theirs)) heads = [tip]
    else if (ours.length > 0 && !wereLiveTogether(ours, theirs)) apart.push(tip)
    else if (endOf(ours) === Infinity) heads = [...heads.filter((head) => !line.has(head)), tip]
    onBoard = ancestry(links, heads)
  }

  const lineTo = (ends: string[]): Line => ({ heads: ends, names: [...ancestry(links, ends)].sort() })
  const last = heads.reduce((highest, head) => Math.max(highest, sequenceOf(head)), -1)
  return {
    main: lineTo(heads),
    apart: apart.map((tip) => lineTo([tip])),
    /** Actions past the board's last that cannot be played, because one before them was never stored. */
    stranded: [...actions.keys()].filter((name) => !links.has(name) && sequenceOf(name) > last),
  }
}
