import { range, type Ladder } from '../../kit.js'
import { attacks, COLUMN, REGION, ROW, settle, startPosition, type Position } from './position.js'
import type { StarsPuzzle } from './puzzle.js'

const KINDS = ['row', 'column', 'region'] as const

/** Some rows, some columns or some regions, counted from 0. */
export interface Units {
  kind: (typeof KINDS)[number]
  indexes: number[]
}

export interface StarsStep {
  technique: 'single' | 'confined' | 'blocks-unit' | 'set-2' | 'set-3+'
  /** The units whose stars it reasons about, and the cells that are left for those. */
  units: Units
  cells: number[]
  /** For `confined` and the sets: as many other units, which hold all of those cells. */
  within?: Units
  stars: number[]
  crosses: number[]
}

const has = (bits: number, index: number) => ((bits >> index) & 1) === 1

function countBits(bits: number): number {
  let count = 0
  for (; bits; bits &= bits - 1) count++
  return count
}

const unitsOf = (position: Position, kind: number, bits: number): Units => ({
  kind: KINDS[kind],
  indexes: range(position.size).filter((index) => has(bits, index)),
})

function reasonAbout(position: Position, kind: number, bits: number) {
  const cells = position.open.filter((cell) => has(bits, position.indexes[kind][cell]))
  return { units: unitsOf(position, kind, bits), cells }
}

/** A player sees a region's last cell sooner than a line's. */
const SEARCH_ORDER = [REGION, ROW, COLUMN]

function findSingle(position: Position): StarsStep | undefined {
  const { size, counts } = position
  for (const kind of SEARCH_ORDER)
    for (let index = 0; index < size; index++) {
      if (counts[kind * size + index] !== 1) continue
      const { units, cells } = reasonAbout(position, kind, 1 << index)
      return { technique: 'single', units, cells, stars: cells, crosses: [] }
    }
  return undefined
}

const CROSSINGS = [
  [REGION, ROW],
  [REGION, COLUMN],
  [ROW, REGION],
  [COLUMN, REGION],
]

/** `count` units whose open cells lie in `count` units of another kind. Those have no star to spare. */
function findSet(
  position: Position,
  count: number,
  technique: StarsStep['technique'],
): StarsStep | undefined {
  const { size, meets } = position

  function extend(
    kind: number,
    other: number,
    first: number,
    chosen: number,
    met: number,
  ): StarsStep | undefined {
    if (countBits(chosen) === count) {
      let rivals = 0
      for (let index = 0; index < size; index++)
        if (has(met, index)) rivals |= meets[(other * size + index) * 3 + kind] & ~chosen
      if (!rivals) return undefined
      const crosses = position.open.filter(
        (cell) => has(met, position.indexes[other][cell]) && has(rivals, position.indexes[kind][cell]),
      )
      const { units, cells } = reasonAbout(position, kind, chosen)
      return { technique, units, cells, within: unitsOf(position, other, met), stars: [], crosses }
    }
    for (let index = first; index < size; index++) {
      const own = meets[(kind * size + index) * 3 + other]
      if (!own || countBits(met | own) > count) continue
      const step = extend(kind, other, index + 1, chosen | (1 << index), met | own)
      if (step) return step
    }
    return undefined
  }

  for (const [kind, other] of CROSSINGS) {
    const step = extend(kind, other, 0, 0, 0)
    if (step) return step
  }
  return undefined
}

/** A set of more than half of the units that are left is a smaller set of the others, seen the other way round. */
function findLargeSet(position: Position): StarsStep | undefined {
  for (let count = 3; 2 * count <= position.size - position.stars.length; count++) {
    const step = findSet(position, count, 'set-3+')
    if (step) return step
  }
  return undefined
}

/** Cells on which a star would rule out all that a unit has left. Of several units, it takes the emptiest. */
function findBlocking(position: Position): StarsStep | undefined {
  const { size, counts, open } = position
  const most = Math.max(...counts)
  for (let count = 2; count <= most; count++)
    for (let unit = counts.length - 1; unit >= 0; unit--) {
      if (counts[unit] !== count) continue
      const [kind, index] = [Math.floor(unit / size), unit % size]
      const indexes = position.indexes[kind]
      const cells = open.filter((cell) => indexes[cell] === index)
      const crosses = open.filter((star) => indexes[star] !== index && attacksAll(position, star, cells))
      if (crosses.length > 0)
        return {
          technique: 'blocks-unit',
          units: unitsOf(position, kind, 1 << index),
          cells,
          stars: [],
          crosses,
        }
    }
  return undefined
}

function attacksAll(position: Position, star: number, cells: number[]): boolean {
  for (const cell of cells) if (!attacks(position, star, cell)) return false
  return true
}

export const starsLadder: Ladder<StarsPuzzle, Position, StarsStep> = {
  start: startPosition,
  techniques: [
    { level: 'easy', find: findSingle },
    { level: 'easy', find: (position) => findSet(position, 1, 'confined') },
    { level: 'medium', find: findBlocking },
    { level: 'hard', find: (position) => findSet(position, 2, 'set-2') },
    { level: 'hard', find: findLargeSet },
  ],
  apply: settle,
  isSolved: ({ size, stars }) => stars.length === size,
}
