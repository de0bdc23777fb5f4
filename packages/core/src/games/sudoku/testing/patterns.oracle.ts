// Checks that a step follows from its pattern alone, by brute force and without the finders' reasoning.
// A pattern is read as "truths": lists of candidates, of which the rules say that one must be true.

import type { Technique } from '../logic/ladder.js'
import type { Step } from '../logic/step.js'
import type { ChainLink, Pattern } from '../logic/techniques/pattern.js'
import { geometryOf } from '../model/geometry.js'
import type { Candidate, UnitId } from '../model/puzzle.js'
import { openDigits, type Position } from './puzzles.js'

type Truth = Candidate[]

export const same = (first: Candidate, second: Candidate) =>
  first.cell === second.cell && first.digit === second.digit
export const within = (list: Candidate[]) => (candidate: Candidate) =>
  list.some((other) => same(other, candidate))

/** Reads a position by the plain rules, once for all the steps that are checked in it. */
export function readPosition({ board, eliminated }: Position) {
  const { units, unitsOf, peers } = geometryOf(board)
  const struck = new Set(eliminated.map(({ cell, digit }) => cell * board.size + digit))
  const inCell = board.cells.map((_, cell) =>
    openDigits(board, cell)
      .filter((digit) => !struck.has(cell * board.size + digit))
      .map((digit) => ({ cell, digit })),
  )
  const cellsOf = (name: UnitId) =>
    units.find(({ unit, index }) => unit === name.unit && index === name.index)?.cells ?? []
  const inUnit = (name: UnitId, digit: number): Truth =>
    cellsOf(name).flatMap((cell) => inCell[cell].filter((candidate) => candidate.digit === digit))
  return {
    board,
    units,
    values: board.cells,
    inCell,
    inUnit,
    cellsOf,
    exists: (candidate: Candidate) => within(inCell[candidate.cell])(candidate),
    truthsWith: ({ cell, digit }: Candidate) => [
      inCell[cell],
      ...unitsOf[cell].map((unit) => inUnit(unit, digit)),
    ],
    clash: (first: Candidate, second: Candidate) =>
      first.cell === second.cell
        ? first.digit !== second.digit
        : first.digit === second.digit && peers[first.cell].includes(second.cell),
  }
}

export type Reading = ReturnType<typeof readPosition>

/** Whether one candidate of each truth can be added to `chosen`, with no clash, and be accepted. */
export function canMeet(
  reading: Reading,
  truths: Truth[],
  chosen: Candidate[],
  accept?: (all: Candidate[]) => boolean,
): boolean {
  if (truths.length === 0) return accept?.(chosen) ?? true
  return truths[0].some(
    (option) =>
      !chosen.some((other) => reading.clash(option, other)) &&
      canMeet(reading, truths.slice(1), [...chosen, option], accept),
  )
}

function isRealLink(reading: Reading, { from, to, strong }: ChainLink): boolean {
  if (!strong) return reading.clash(from, to)
  return reading.truthsWith(from).some((truth) => truth.length === 2 && !same(from, to) && within(truth)(to))
}

const hasRealLinks = (reading: Reading, links: ChainLink[]) =>
  links.every((link) => isRealLink(reading, link))

/** One of the ends of a path of strong and weak links is true, and what is struck clashes with both. */
export function isPathProof(reading: Reading, { pattern: { links }, eliminations }: Step): boolean {
  const isPath = links.every(
    (link, at) => link.strong === (at % 2 === 0) && (at === 0 || same(links[at - 1].to, link.from)),
  )
  const ends = [links[0].from, links[links.length - 1].to]
  const clashesWithEnds = eliminations.every((struck) => ends.every((end) => reading.clash(struck, end)))
  return isPath && links.length % 2 === 1 && clashesWithEnds && hasRealLinks(reading, links)
}

/** Whether a step follows from its pattern. */
export type Proof = (reading: Reading, step: Step) => boolean

export type Proofs = Partial<Record<Technique, Proof>>

/** The truths can be met, but not without the placed digit, and not with any struck candidate. */
export function followsFrom(
  reading: Reading,
  { pattern, placements, eliminations }: Step,
  truths: Truth[],
): boolean {
  const without = (placed: Candidate) =>
    truths.map((truth) => truth.filter((option) => !same(option, placed)))
  return (
    hasRealLinks(reading, pattern.links) &&
    canMeet(reading, truths, []) &&
    placements.every((placed) => !canMeet(reading, without(placed), [])) &&
    eliminations.every((struck) => !canMeet(reading, truths, [struck]))
  )
}

/** Each of the pattern's digits needs a place in each of its units. */
export const unitTruths = (reading: Reading, { units, digits }: Pattern): Truth[] =>
  units.flatMap((unit) => digits.map((digit) => reading.inUnit(unit, digit)))

/** Each of the pattern's cells needs a digit. */
export const isCellProof: Proof = (reading, step) => {
  const { cells, secondaryCells } = step.pattern
  return followsFrom(
    reading,
    step,
    [...cells, ...secondaryCells].map((cell) => reading.inCell[cell]),
  )
}

/** Each cell of the named sets needs a digit. Each set's cells see each other, and have just the digits named. */
export const isSetProof: Proof = (reading, step) => {
  const { sets } = step.pattern
  const isAsNamed = sets.every(({ cells, digits }) => {
    const found = new Set(cells.flatMap((cell) => reading.inCell[cell].map(({ digit }) => digit)))
    const isInUnit = reading.units.some((unit) => cells.every((cell) => unit.cells.includes(cell)))
    return isInUnit && found.size === digits.length && digits.every((digit) => found.has(digit))
  })
  const cells = [...new Set(sets.flatMap((set) => set.cells))]
  return (
    isAsNamed &&
    followsFrom(
      reading,
      step,
      cells.map((cell) => reading.inCell[cell]),
    )
  )
}

/** By the unit truths, all of whose places the pattern must show. */
export const isUnitProof: Proof = (reading, step) => {
  const truths = unitTruths(reading, step.pattern)
  const shown = [...step.pattern.cells, ...step.pattern.secondaryCells]
  return truths.flat().every(({ cell }) => shown.includes(cell)) && followsFrom(reading, step, truths)
}

/** A unit proof whose body and targets lie in as many secondary units, and whose fins do not. */
export const isCoverProof: Proof = (reading, step) => {
  const { pattern, eliminations } = step
  const covered = pattern.secondaryUnits.flatMap(reading.cellsOf)
  return (
    pattern.secondaryUnits.length === pattern.units.length &&
    [...pattern.cells, ...eliminations.map(({ cell }) => cell)].every((cell) => covered.includes(cell)) &&
    pattern.secondaryCells.every((cell) => !covered.includes(cell)) &&
    isUnitProof(reading, step)
  )
}
