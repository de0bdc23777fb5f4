// The hot loop of sums, for cells that all see each other and so hold a set of digits.
//
// `read` takes the filled cells out, and leaves the others in `open`. A choice of sums for those is a mask, in which
// bit 0 stands for the least sum that so many digits can have.

import type { Board, Domains } from '../constraint.js'
import { leastSum, setsAddingUpTo, sumOfSet, sumsWithin } from './digit-sets.js'

/** Cells outside the group that see the same two or more of its cells, and which of its cells they do not see. */
interface Onlookers {
  cells: number[]
  unseen: number[]
}

const masks = /* @__PURE__ */ new Int32Array(9)
const supported = /* @__PURE__ */ new Int32Array(9)

/** For each cell of the board, the positions in a group that it sees. It is all zeros between uses. */
const sights = /* @__PURE__ */ new Uint16Array(81)

function onlookersOf({ peers }: Board, cells: readonly number[]): Onlookers[] {
  for (let at = 0; at < cells.length; at++) for (const peer of peers[cells[at]]) sights[peer] |= 1 << at
  for (const cell of cells) sights[cell] = 0
  const found: Onlookers[] = []
  const known: number[] = []
  for (let cell = 0; cell < peers.length; cell++) {
    const sight = sights[cell]
    if (!(sight & (sight - 1))) continue
    if (known.includes(sight)) found[known.indexOf(sight)].cells.push(cell)
    else {
      known.push(sight)
      found.push({ cells: [cell], unseen: cells.filter((_, at) => !(sight & (1 << at))) })
    }
  }
  sights.fill(0)
  return found
}

export class DistinctCells {
  openCount = 0
  /** The filled cells' sum, plus the least that the open ones could add. */
  base = 0
  /** What the open cells may add beyond that. It may hold sums that `keepSums` would rule out. */
  sums = 0
  private readonly open: number[]
  private union = 0
  private onlookers: Onlookers[] | undefined = undefined

  constructor(
    private readonly board: Board,
    readonly cells: number[],
    /** Whether the group adds to its sum, or is taken from it. */
    readonly sign: 1 | -1,
  ) {
    this.open = cells.slice()
  }

  read(domains: Domains): void {
    const { cells, open } = this
    let count = 0
    let filled = 0
    let union = 0
    let low = 0
    let high = 0
    for (let at = 0; at < cells.length; at++) {
      const mask = domains.masks[cells[at]]
      if (mask & (mask - 1)) {
        open[count++] = cells[at]
        union |= mask
        low += 32 - Math.clz32(mask & -mask)
        high += 32 - Math.clz32(mask)
      } else filled |= mask
    }
    const least = leastSum(count)
    this.openCount = count
    this.union = union
    this.base = sumOfSet(filled) + least
    if (count === 2) {
      const other = domains.masks[open[1]]
      let sums = 0
      for (let rest = domains.masks[open[0]]; rest; rest &= rest - 1) {
        const bit = rest & -rest
        sums |= Math.imul(other & ~bit, bit)
      }
      this.sums = sums >> 1
    } else {
      const inBounds = high < least ? 0 : (2 << Math.min(high - least, 29)) - 1
      this.sums = sumsWithin(count, union) & inBounds & (-1 << Math.max(low - least, 0))
    }
  }

  /** Like `keepSums`, but only where that is likely to strike something. */
  narrow(domains: Domains, sums: number): boolean {
    const allButOne = sums & (sums - 1)
    const isLoose = this.openCount > 2 && (allButOne & (allButOne - 1)) !== 0
    return sums === this.sums || isLoose || this.keepSums(domains, sums)
  }

  /** Keeps the digits that some set with one of these sums can put in each open cell. Call `read` first. */
  keepSums(domains: Domains, sums: number): boolean {
    const { open, openCount: count, union } = this
    if (count === 0) return (sums & 1) === 1
    if (count === 1) return domains.keep(open[0], sums)
    if (count === 2) return this.keepPairs(domains, sums)
    for (let at = 0; at < count; at++) {
      masks[at] = domains.masks[open[at]]
      supported[at] = 0
    }
    let required = union
    for (let rest = sums; rest; rest &= rest - 1) {
      const sets = setsAddingUpTo(count, leastSum(count) + 31 - Math.clz32(rest & -rest))
      for (let at = 0; at < sets.length; at++) {
        if (!(sets[at] & ~union) && support(sets[at], count)) required &= sets[at]
      }
    }
    for (let at = 0; at < count; at++) if (!domains.keep(open[at], supported[at])) return false
    return required === 0 || this.claim(domains, required)
  }

  /** The commonest case. Dividing the sums by one cell's bit gives the digits that the other can match it with. */
  private keepPairs(domains: Domains, sums: number): boolean {
    const { open } = this
    const other = domains.masks[open[1]]
    let first = 0
    let second = 0
    let required = this.union
    for (let rest = domains.masks[open[0]]; rest; rest &= rest - 1) {
      const bit = rest & -rest
      const partners = ((sums << 1) >> (31 - Math.clz32(bit))) & other & ~bit
      if (!partners) continue
      first |= bit
      second |= partners
      required &= partners & (partners - 1) ? bit : bit | partners
    }
    if (!domains.keep(open[0], first) || !domains.keep(open[1], second)) return false
    return required === 0 || this.claim(domains, required)
  }

  /** A cell that sees every place of a digit which the group must hold cannot hold it too. */
  private claim(domains: Domains, required: number): boolean {
    this.onlookers ??= onlookersOf(this.board, this.cells)
    for (let index = 0; index < this.onlookers.length; index++) {
      const { cells, unseen } = this.onlookers[index]
      let confined = required
      for (let at = 0; at < unseen.length; at++) confined &= ~domains.masks[unseen[at]]
      if (!confined) continue
      for (let at = 0; at < cells.length; at++) {
        if (domains.masks[cells[at]] & confined && !domains.keep(cells[at], ~confined)) return false
      }
    }
    return true
  }
}

/** Adds to `supported` where a set's digits could go, as far as one round of singles tells. False if nowhere. */
function support(set: number, count: number): boolean {
  let once = 0
  let twice = 0
  let taken = 0
  for (let at = 0; at < count; at++) {
    const mask = masks[at] & set
    if (!(mask & (mask - 1))) {
      if (!mask || taken & mask) return false
      taken |= mask
    }
    twice |= once & mask
    once |= mask
  }
  const hidden = once & ~twice
  for (let at = 0; at < count; at++) {
    const mask = masks[at] & set
    const own = mask & hidden
    if (own & (own - 1) || (mask & (mask - 1) && !(mask & ~taken))) return false
  }
  for (let at = 0; at < count; at++) {
    const mask = masks[at] & set
    supported[at] |= mask & hidden || (mask & (mask - 1) ? mask & ~taken : mask)
  }
  return true
}
