// Every way to fill cells with different digits. A partial filling matters only by its set of digits, so there are at
// most 512 to visit, however many cells there are.

import { setsAddingUpTo } from './digit-sets.js'

interface Fillings {
  /** The sets of digits that the cells can take between them, as masks. */
  sets: number[]
  /** For each cell, the digits that it has in some filling. */
  digits: number[]
}

const UNSEEN = 0
const DEAD = 1
const ALIVE = 2

const fates = /* @__PURE__ */ new Uint8Array(512)

class Filler implements Fillings {
  readonly sets: number[] = []
  readonly digits: number[]

  constructor(
    private readonly masks: readonly number[],
    /** The only sets that will do, if not all. */
    private readonly wanted: readonly number[] | undefined,
  ) {
    this.digits = masks.map(() => 0)
  }

  canFinish(at: number, used: number): boolean {
    if (fates[used] !== UNSEEN) return fates[used] === ALIVE
    const { masks, wanted } = this
    if (at === masks.length) {
      this.sets.push(used)
      fates[used] = ALIVE
      return true
    }
    let useful = wanted ? 0 : -1
    if (wanted)
      for (let each = 0; each < wanted.length; each++) if (!(used & ~wanted[each])) useful |= wanted[each]
    let possible = 0
    for (let rest = masks[at] & useful & ~used; rest; rest &= rest - 1) {
      if (this.canFinish(at + 1, used | (rest & -rest))) possible |= rest & -rest
    }
    this.digits[at] |= possible
    fates[used] = possible ? ALIVE : DEAD
    return possible !== 0
  }
}

/** `masks` holds the digits that each of one or more cells may take. They add up to `sum`, unless that is null. */
export function fillingsOf(masks: readonly number[], sum: number | null): Fillings {
  const union = masks.reduce((all, mask) => all | mask, 0)
  const wanted = sum === null ? undefined : setsAddingUpTo(masks.length, sum).filter((set) => !(set & ~union))
  const filler = new Filler(masks, wanted)
  fates.fill(UNSEEN)
  filler.canFinish(0, 0)
  return filler
}
