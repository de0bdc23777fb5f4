import { range } from '../../../game/range.js'
import type { UnitId } from './puzzle.js'
import { describeVariant, type BoardShape } from './variants.js'

/** Cells that must hold every digit once. */
export interface Unit extends UnitId {
  cells: readonly number[]
}

/** All that the algorithms know about a board. */
export interface Geometry extends BoardShape {
  /** Rows, then columns, then boxes, then diagonals. */
  units: readonly Unit[]
  /** For each cell, the units that hold it. */
  unitsOf: readonly (readonly Unit[])[]
  /** For each cell, the other cells that share a unit or a cage with it. */
  peers: readonly (readonly number[])[]
}

type Group = Pick<Unit, 'cells'>

/** For each cell, the groups that hold it. */
function holders<Kind extends Group>(size: number, groups: readonly Kind[]): Kind[][] {
  const lists = range(size * size).map((): Kind[] => [])
  for (const group of groups) for (const cell of group.cells) lists[cell].push(group)
  return lists
}

/** Plain loops, since a puzzle with its own regions or cages is often solved in less time than this takes. */
function peersIn(size: number, groups: readonly Group[]): number[][] {
  const lastSeenBy = range(size * size)
  return holders(size, groups).map((own, cell) => {
    const peers = []
    lastSeenBy[cell] = ~cell
    for (const { cells } of own) {
      for (let at = 0; at < cells.length; at++) {
        if (lastSeenBy[cells[at]] !== ~cell) peers.push(cells[at])
        lastSeenBy[cells[at]] = ~cell
      }
    }
    return peers
  })
}

function buildGeometry({ size, variant, regions, cages }: BoardShape): Geometry {
  if (cages) {
    const uncaged = geometryOf({ size, variant, regions })
    return { ...uncaged, cages, peers: peersIn(size, [...uncaged.units, ...cages]) }
  }
  const units = describeVariant(variant).houses.flatMap(({ unit, count, cellAt }) =>
    range(count(size)).map((index) => ({
      unit,
      index,
      cells:
        regions && unit === 'box'
          ? range(size * size).filter((cell) => regions[cell] === index)
          : range(size).map((position) => cellAt(size, index, position)),
    })),
  )
  return { size, variant, regions, cages, units, unitsOf: holders(size, units), peers: peersIn(size, units) }
}

const byName = new Map<string, Geometry>()
const byRules = new WeakMap<object, Geometry>()

/**
 * The same object for every puzzle of a size and variant, or with the very same cages or regions, so it can key
 * other caches. Those must be weak, so that it goes when its puzzle does.
 */
export function geometryOf(shape: BoardShape): Geometry {
  const rules = shape.cages ?? shape.regions
  const name = shape.variant + shape.size
  let geometry = rules ? byRules.get(rules) : byName.get(name)
  if (geometry) return geometry
  geometry = buildGeometry(shape)
  if (rules) byRules.set(rules, geometry)
  else byName.set(name, geometry)
  return geometry
}

/** The index of each cell's box or region, or nothing if the variant has no boxes. */
export function regionsOf(shape: BoardShape): readonly number[] | undefined {
  const boxes = geometryOf(shape).unitsOf.map((own) => own.find(({ unit }) => unit === 'box')?.index)
  return boxes.every((box) => box !== undefined) ? boxes : undefined
}
