import { countBits } from '../../model/digits.js'

/** Takes the chosen indexes as a mask and the union of their masks, and returns true to end the search. */
type Visit = (chosen: number, union: number) => boolean

function extend(
  masks: readonly number[],
  pool: number,
  needed: number,
  maxBits: number,
  chosen: number,
  union: number,
  visit: Visit,
): boolean {
  if (needed === 0) return visit(chosen, union)
  for (let rest = pool; rest;) {
    const bit = rest & -rest
    rest ^= bit
    const wider = union | masks[31 - Math.clz32(bit)]
    if (countBits(wider) > maxBits) continue
    if (extend(masks, rest, needed - 1, maxBits, chosen | bit, wider, visit)) return true
  }
  return false
}

/**
 * Visits each choice of `count` masks whose union has at most `maxBits` bits: the search behind subsets,
 * fish and almost locked sets. `pool` is a mask of the indexes to choose from.
 */
export function someCombination(
  masks: readonly number[],
  pool: number,
  count: number,
  maxBits: number,
  visit: Visit,
): boolean {
  return countBits(pool) >= count && extend(masks, pool, count, maxBits, 0, 0, visit)
}

/** The indexes of the masks that have from two to `maxBits` bits. One bit alone would be a single. */
export function poolOf(masks: readonly number[], maxBits: number): number {
  let pool = 0
  for (let at = 0; at < masks.length; at++) {
    const bits = countBits(masks[at])
    if (bits >= 2 && bits <= maxBits) pool |= 1 << at
  }
  return pool
}
