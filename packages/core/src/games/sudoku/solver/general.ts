// The solver for every size and variant, over the options and needs of `cover.ts`.
//
// A position is one byte array: for each need the number of options that it has left, or MET; then for
// each option whether it is still open. A guess copies the position, so nothing is ever undone.
//
// It guesses on the need with the fewest options for the dead ends that it has caused, which draws the
// search to a contradiction however sparse the grid. Until it has a solution it also restarts with a
// growing allowance, keeping those weights, so that one bad early guess cannot trap it.

import { randomBelow, type Random } from '../../../game/random.js'
import { geometryOf } from '../model/geometry.js'
import type { Sudoku } from '../model/puzzle.js'
import { coverOf, type Cover } from './cover.js'
import { GAVE_UP, type Search } from './search.js'

const MET = 255
const FIRST_RESTART = 300
const RESTART_GROWTH = 1.5

class CoverSearch {
  private readonly positions: Uint8Array[] = []
  private readonly weights: Int32Array
  /** Needs that are down to one option. */
  private readonly forced: number[] = []
  private found = 0
  private restartAt = 0

  constructor(
    private readonly cover: Cover,
    private readonly search: Search,
    private readonly random?: Random,
  ) {
    this.weights = new Int32Array(cover.needCount).fill(1)
  }

  run(cells: readonly number[]): number {
    const start = this.load(cells)
    if (!start || !this.settle(start)) return 0
    for (
      let allowance = FIRST_RESTART;
      this.search.steps <= this.search.maxSteps;
      allowance *= RESTART_GROWTH
    ) {
      this.restartAt = this.search.steps + allowance
      if (this.explore(this.copy(start, 0), 1) || this.found >= this.search.limit) return this.found
    }
    return GAVE_UP
  }

  /** The same as taking each clue in turn, but several times faster. Nothing is returned for a dead end. */
  private load(cells: readonly number[]): Uint8Array | undefined {
    const { size, needs, firstNeed, needCount, optionCount } = this.cover
    const position = new Uint8Array(needCount + optionCount)
    for (let cell = 0; cell < cells.length; cell++) {
      if (!cells[cell]) continue
      const option = cell * size + cells[cell] - 1
      position[needCount + option] = 1
      for (let at = firstNeed[option]; at < firstNeed[option + 1]; at++) {
        if (position[needs[at]] === MET) return undefined
        position[needs[at]] = MET
      }
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell]) continue
      for (let option = cell * size; option < (cell + 1) * size; option++) {
        const end = firstNeed[option + 1]
        let at = firstNeed[option] + 1
        while (at < end && position[needs[at]] !== MET) at++
        if (at < end) continue
        position[needCount + option] = 1
        for (at = firstNeed[option]; at < end; at++) position[needs[at]]++
      }
    }
    for (let need = 0; need < needCount; need++) {
      if (position[need] === 0) return undefined
      if (position[need] === 1) this.forced.push(need)
    }
    return position
  }

  private copy(position: Uint8Array, depth: number): Uint8Array {
    const copy = (this.positions[depth] ??= new Uint8Array(position.length))
    copy.set(position)
    return copy
  }

  /** This and the next two return false at a dead end. */
  private close(position: Uint8Array, option: number): boolean {
    const { needs, firstNeed, needCount } = this.cover
    position[needCount + option] = 0
    for (let at = firstNeed[option], end = firstNeed[option + 1]; at < end; at++) {
      const need = needs[at]
      if (position[need] === MET) continue
      const left = --position[need]
      if (left === 1) this.forced.push(need)
      else if (left === 0) {
        this.weights[need]++
        this.forced.length = 0
        return false
      }
    }
    return true
  }

  private take(position: Uint8Array, option: number): boolean {
    const { size, options, needs, firstNeed, needCount } = this.cover
    const end = firstNeed[option + 1]
    for (let at = firstNeed[option]; at < end; at++) position[needs[at]] = MET
    for (let at = firstNeed[option]; at < end; at++) {
      for (let slot = needs[at] * size, last = slot + size; slot < last; slot++) {
        const rival = options[slot]
        if (position[needCount + rival] && rival !== option && !this.close(position, rival)) return false
      }
    }
    return true
  }

  private settle(position: Uint8Array): boolean {
    for (let need = this.forced.pop(); need !== undefined; need = this.forced.pop()) {
      if (position[need] !== MET && !this.take(position, this.openOption(position, need, 0))) return false
    }
    return true
  }

  private openOption(position: Uint8Array, need: number, skip: number): number {
    const { size, options, needCount } = this.cover
    let slot = need * size
    while (!position[needCount + options[slot]] || skip-- > 0) slot++
    return options[slot]
  }

  private tightestNeed(position: Uint8Array): number {
    const { weights } = this
    let best = -1
    let bestLeft = MET
    let bestWeight = 1
    for (let need = 0; need < weights.length; need++) {
      const left = position[need]
      if (left === MET || left * bestWeight >= bestLeft * weights[need]) continue
      best = need
      bestLeft = left
      bestWeight = weights[need]
    }
    return best
  }

  /** Returns whether it saw everything below the position, rather than being cut short. */
  private explore(position: Uint8Array, depth: number): boolean {
    for (let need = this.tightestNeed(position); need >= 0; need = this.tightestNeed(position)) {
      if (++this.search.steps > this.search.maxSteps || (!this.found && this.search.steps > this.restartAt))
        return false
      const option = this.openOption(
        position,
        need,
        this.random ? randomBelow(this.random, position[need]) : 0,
      )
      const guess = this.copy(position, depth)
      if (this.take(guess, option) && this.settle(guess) && !this.explore(guess, depth + 1)) return false
      if (!this.close(position, option) || !this.settle(position)) return true
    }
    const { size } = this.cover
    this.search.solutions?.push(
      Array.from({ length: size * size }, (_, cell) => (this.openOption(position, cell, 0) % size) + 1),
    )
    return ++this.found < this.search.limit
  }
}

/** Counts solutions up to the limit, or returns `GAVE_UP`. With `random` it meets them in a random order. */
export function searchGeneral(puzzle: Sudoku, search: Search, random?: Random): number {
  return new CoverSearch(coverOf(geometryOf(puzzle)), search, random).run(puzzle.cells)
}
