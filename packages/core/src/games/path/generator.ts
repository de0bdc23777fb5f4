// A random path comes first, with any walls. Numbers are then put where the techniques get stuck, and every
// clue that turns out to be needless is taken away again.

import { climb, neighboursOf, pick, range, shuffle, type Level, type Pair, type Random } from '../../kit.js'
import { fairLadder } from './ladder.js'
import { edgeOf } from './position.js'
import type { PathPuzzle } from './puzzle.js'

const SHARE_WITH_WALLS = 2 / 3

/** Joins an end of the path to a neighbour, and cuts the loop that this makes. Many such bites give any path. */
function bite(path: number[], size: number, walled: Set<number>, random: Random): void {
  if (random() < 0.5) path.reverse()
  const end = path[path.length - 1]
  const next = pick(neighboursOf(end, size), random)
  if (!walled.has(edgeOf(end, next))) path.push(...path.splice(path.indexOf(next) + 1).reverse())
}

/** A straight wall, and its twin across the middle of the board. */
function twinWalls(size: number, random: Random): Pair[] {
  const length = pick(size > 6 ? [1, 2, 2, 3] : [1, 2, 2], random)
  const [along, across] = random() < 0.5 ? [1, size] : [size, 1]
  const first = pick(range(size - length + 1), random) * along + pick(range(size - 1), random) * across
  const last = size * size - 1
  return range(length).flatMap((step): Pair[] => {
    const cell = first + step * along
    return [
      [cell, cell + across],
      [last - cell - across, last - cell],
    ]
  })
}

function drawPath(size: number, wallCount: number, random: Random): { path: number[]; walls: Pair[][] } {
  const path = range(size).flatMap((row) =>
    row % 2 ? range(size, row * size).reverse() : range(size, row * size),
  )
  const walled = new Set<number>()
  const walls: Pair[][] = []
  const stir = (bites: number) => range(bites).forEach(() => bite(path, size, walled, random))
  const isFree = ([one, other]: Pair) =>
    !walled.has(edgeOf(one, other)) && Math.abs(path.indexOf(one) - path.indexOf(other)) > 1

  stir(8 * path.length)
  for (let tries = 0; tries < path.length && walled.size < wallCount; tries++) {
    // The wall is chosen first, and waits for the path to leave it, or else short walls would nearly always win.
    const twins = twinWalls(size, random)
    for (let waits = 0; waits < path.length && !twins.every(isFree); waits++) stir(2)
    if (!twins.every(isFree)) continue
    walls.push(twins)
    for (const pair of twins) walled.add(edgeOf(...pair))
  }
  return { path, walls }
}

export function draftPath(size: number, level: Level, random: Random): PathPuzzle | undefined {
  // Without walls, a large easy board needs so many numbers that they crowd it.
  const hasWalls = random() < SHARE_WITH_WALLS || (level === 'easy' && size > 6)
  const drawn = drawPath(size, hasWalls ? 2 * size - 4 : 0, random)
  const { path } = drawn
  let { walls } = drawn
  /** The places along the path that have numbers. */
  let stops = [0, path.length - 1]

  const puzzleOf = (someStops = stops, someWalls = walls): PathPuzzle => ({
    size,
    waypoints: path.filter((_, place) => someStops.includes(place)),
    walls: someWalls.flat(),
  })
  // A long trial finds all that a short one does, so only the level's own is worth its time here.
  const techniques = fairLadder.techniques.filter((one) => one.level === 'easy' || one.level === level)
  const ladder = { ...fairLadder, techniques }
  const isSolvable = (puzzle: PathPuzzle) => climb(ladder, ladder.start(puzzle)).solved

  for (;;) {
    const position = ladder.start(puzzleOf())
    if (climb(ladder, position).solved) break
    const room = (place: number) => Math.min(...stops.map((stop) => Math.abs(stop - place)))
    const stuck = range(path.length).filter((place) => position.lacking[path[place]] > 0)
    const most = Math.max(...stuck.map(room))
    if (most === 0) return undefined
    stops.push(
      pick(
        stuck.filter((place) => room(place) > most * 0.6),
        random,
      ),
    )
  }

  for (const stop of shuffle(stops.slice(2), random)) {
    const fewer = stops.filter((other) => other !== stop)
    if (isSolvable(puzzleOf(fewer))) stops = fewer
  }
  for (const twins of drawn.walls) {
    const fewer = walls.filter((other) => other !== twins)
    if (isSolvable(puzzleOf(stops, fewer))) walls = fewer
  }
  return stops.length >= size - 1 && stops.length <= 2 * size - 1 ? puzzleOf() : undefined
}
