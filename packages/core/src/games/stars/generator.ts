// Regions that are drawn at random almost never leave one solution. So a board starts as a trivial puzzle: one
// region has every cell but the other regions' stars. Then cells change sides, mostly from large regions to small
// ones, and a change is taken back if the techniques of the level no longer solve the board.

import { climb, isConnected, neighboursOf, pick, range, shuffle, type Level, type Random } from '../../kit.js'
import { starsLadder } from './ladder.js'
import type { StarsPuzzle } from './puzzle.js'

/** A board is given up after so many proposed changes for each of its cells. */
const PROPOSALS_PER_CELL = 80
/** A region may take a cell from one that is this much less full, which lets borders wander. */
const SLACK = 3
/** A change that failed is tried again after so many others for each row. */
const PATIENCE = 3
/** The chance of trying a change that makes borders longer. A small board needs all its shapes to be varied. */
const raggedness = (size: number) => (size > 6 ? 0.12 : 1)
/** Before so many changes, small boards are still much alike. */
const FEWEST_CHANGES = 40

function placeStars(size: number, random: Random): number[] {
  for (;;) {
    const columns = shuffle(range(size), random)
    if (columns.every((column, row) => row === 0 || Math.abs(column - columns[row - 1]) > 1))
      return columns.map((column, row) => row * size + column)
  }
}

/** No region of one cell gives its star away, few have only two, and none swallows the board. */
function looksDesigned(areas: number[]): boolean {
  const size = areas.length
  const tiny = areas.filter((area) => area <= 2)
  return !tiny.includes(1) && tiny.length <= size / 3 && Math.max(...areas) <= 2.5 * size
}

/** Numbers in reading order hide the order of the stars. */
function renumbered({ size, regions }: StarsPuzzle): StarsPuzzle {
  const order = [...new Set(regions)]
  return { size, regions: regions.map((region) => order.indexOf(region)) }
}

export function draftStars(size: number, level: Level, random: Random): StarsPuzzle | undefined {
  const stars = shuffle(placeStars(size, random), random)
  const regions = range(size * size).map((cell) => Math.max(0, stars.indexOf(cell)))
  const puzzle = { size, regions }
  const movable = range(size * size).filter((cell) => !stars.includes(cell))
  const members = stars.map((star, region) => (region === 0 ? [star, ...movable] : [star]))
  /** Regions are content at different sizes, so that they do not all end up alike. */
  const appetites = stars.map(() => 1 + 1.5 * random())
  const fullness = (region: number) => members[region].length / appetites[region]

  const sidesOn = (cell: number, region: number) =>
    neighboursOf(cell, size).filter((next) => regions[next] === region).length

  /** Gives a cell to a region, unless that spoils the puzzle. Says which level the puzzle then has. */
  function give(cell: number, to: number): Level | undefined {
    const from = regions[cell]
    const rest = members[from].filter((other) => other !== cell)
    if (rest.length < 2 || !isConnected(rest, size)) return undefined
    regions[cell] = to
    const needs = climb(starsLadder, starsLadder.start(puzzle), level)
    if (!needs.solved) return void (regions[cell] = from)
    members[from] = rest
    members[to].push(cell)
    return needs.level
  }

  // The later a region tries for its second cell, the less likely it is to get one.
  for (const region of range(size - 1, 1))
    if (!shuffle([...neighboursOf(stars[region], size)], random).some((cell) => give(cell, region)))
      return undefined

  const failedAt = new Map<number, number>()
  let changes = 0
  for (let proposals = PROPOSALS_PER_CELL * regions.length; proposals > 0; proposals--) {
    const cell = pick(movable, random)
    const [from, to] = [regions[cell], regions[pick(neighboursOf(cell, size), random)]]
    if (from === to || fullness(to) >= fullness(from) + SLACK) continue
    if (sidesOn(cell, to) < sidesOn(cell, from) && random() > raggedness(size)) continue
    if (changes - (failedAt.get(cell * size + to) ?? -Infinity) < PATIENCE * size) continue
    const reached = give(cell, to)
    if (reached) changes++
    else failedAt.set(cell * size + to, changes)
    if (reached === level && changes >= FEWEST_CHANGES && looksDesigned(members.map((cells) => cells.length)))
      return renumbered(puzzle)
  }
  return undefined
}
