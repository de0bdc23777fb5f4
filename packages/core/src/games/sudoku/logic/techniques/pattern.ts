import type { Candidate, UnitId } from '../../model/puzzle.js'

/** A strong link says "if `from` is false, `to` is true"; a weak one, "if `from` is true, `to` is false". */
export interface ChainLink {
  from: Candidate
  to: Candidate
  strong: boolean
  /** Where an end is a group: all its cells. A group is true if any of them holds the digit. */
  fromCells?: number[]
  toCells?: number[]
  /** For a strong link between places of one digit, the unit that has no other place left for it. */
  unit?: UnitId
  /** For a strong link within an almost locked set, the set's name. */
  set?: string
  /** For a weak link from a supposition in a killer: with what is left, these cells cannot reach their total. */
  sum?: { cells: number[]; subtracted: number[]; total: number }
}

/** The arithmetic of a step on cages. */
interface SumPattern {
  /** The cages that are counted, by their place in the puzzle's `cages`. */
  cages: number[]
  /** Their sums together, or null for a cage that has none. */
  cageSum: number | null
  /** What the pattern's `units` add up to: 45 for each on a 9×9 board. */
  unitSum: number
  /** Those units' cells that are in none of the cages. Less the outies, they come to `unitSum - cageSum`. */
  innies: number[]
  /** The cages' cells that are in none of those units. */
  outies: number[]
  /** What the pattern's `cells` come to, now that the filled ones are counted. Outies count against it. */
  rest: number | null
  /** For a step on one cage: the sets of digits that its empty cells can take. */
  combinations: number[][]
}

/** Cells that act together: an almost locked set, one colour of a colouring, or a part of a Sue de Coq. */
export interface PatternSet {
  /** `A`, `B` and so on, in the order of the list. */
  name: string
  cells: number[]
  digits: number[]
}

/** What runs out: a cell has no digit left, or a unit has no place left for a digit. */
export type Contradiction = { kind: 'cell'; cell: number } | { kind: 'unit'; unit: UnitId; digit: number }

/** A candidate that is supposed true, and how that fails. */
export interface Supposition {
  candidate: Candidate
  /** What follows from it and from the suppositions around it, causes before effects. */
  links: ChainLink[]
  /** One for each option of the contradiction's cell or unit that the links leave open. */
  cases: Supposition[]
  contradiction: Contradiction
}

/** The forms of those techniques that have several, or that share one. */
export type PatternForm =
  /** Unique rectangles of types 1 to 4. */
  | 'rectangle-corner'
  | 'rectangle-extra'
  | 'rectangle-set'
  | 'rectangle-locked'
  /** Two almost locked sets with one linking digit, or with two. */
  | 'linked-sets'
  | 'doubly-linked-sets'
  /** What sees both colours goes; or two cells of colour A see each other, and A goes. */
  | 'color-trap'
  | 'color-wrap'
  /** One of the two ends is true. */
  | 'open-chain'
  /** The links alternate all the way round, so one end of each weak link is true. */
  | 'closed-loop'
  /** If the first candidate is true, it is false; or if it is false, it is true. */
  | 'refuting-loop'
  | 'proving-loop'

/**
 * Why a step holds. Every field but `sum` is always there, and is empty where the table names nothing.
 *
 * | technique | `digits` | `cells` | `units` | `secondaryCells` | `secondaryUnits` |
 * |---|---|---|---|---|---|
 * | full-house | the digit | its cell | the unit | | |
 * | hidden-single | the digit | its cell | the unit | filled cells that bar its other places | |
 * | cage-last-cell | the digit | its cell | | | |
 * | cage-one-combination, cage-combinations | those of the combinations | the cage's empty cells | | | |
 * | cage-must-hold | the digit, whose places are the `candidates` | the cage's empty cells | | | |
 * | rule-of-45, innies-outies | rule-of-45: the digit | the empty innies and outies | the houses that are added up | the filled innies and outies | |
 * | law-of-leftovers | the struck digits | the lines' cells outside the regions | the lines | the regions' cells outside the lines | the regions |
 * | naked-single | the digit | its cell | | a filled peer for each other digit, if any | |
 * | pointing, claiming | the digit | its places | the unit that confines it | | the unit that loses it |
 * | direct-pointing, -claiming | the digit | its places | the unit that confines it | the solved cell | the unit that loses it, then the unit with one place left |
 * | naked and hidden subsets | the set | the set | their unit | | |
 * | direct hidden subsets | the set | the set | their unit | the solved cell | |
 * | x-wing, swordfish, jellyfish | the digit | its places | base lines | | cover lines |
 * | finned-fish | the digit | its covered places | base lines | fins | cover lines |
 * | xy-wing, xyz-wing | the struck digit, then the other two | the pivot | | the two pincers | |
 * | w-wing | the struck digit, then the linking one | the two equal cells | the linking unit | the linking digit's two places | |
 * | unique-rectangle | the pair | the corners, those with only the pair first | types 3 and 4: the units in which the last two act | type 3: the rest of the naked subset | |
 * | bug | the digit that must stay | the cell with three candidates | | the other empty cells | |
 * | skyscraper, two-string-kite, turbot-fish | the digit | the chain's two ends | the two units with two places | the two inner cells | the unit that joins those |
 * | empty-rectangle | the digit | its places in the box | the box, then the line with two places | those two places, the far one last | the row and column that cross in the box |
 * | remote-pair | the pair | the chain's 1st, 3rd, … cells, which take one digit | | those between, which take the other | |
 * | x-chain, xy-chain, aic | the digits at the ends, once each | the end cells, once each | | its inner cells, in order | |
 * | als-xz | the one or two digits that link the sets | the first set | its unit | the second set | its unit |
 * | hidden-rectangle | the digit with two places, then the struck one | the corner with only the pair, its neighbours, then the far corner | the far corner's row and column | | |
 * | simple-coloring | the digit | colour A | | colour B | |
 * | nice-loop, grouped-aic | the digits at the ends, once each | the end cells, once each | | its other cells | |
 * | sue-de-coq | all the sets' digits | set A, where the units cross | the line, then the box | set B in the line, then C in the box | |
 * | als-xy-wing | the digits that link A and B to C | sets A and B | | set C | |
 * | case-split | the assumed digit | the assumed cell | | | |
 * | forcing-chain | the assumed digit, then the digit left with no place, if so | the assumed cell | | the cell left with no digit, if so | the unit left with no place, if so |
 */
export interface Pattern {
  digits: number[]
  cells: number[]
  units: UnitId[]
  secondaryCells: number[]
  secondaryUnits: UnitId[]
  /** Only in the techniques of cages. */
  sum?: SumPattern
  /** The candidates that the reasoning rests on. Singles have none. */
  candidates: Candidate[]
  /**
   * `xy-wing`, `w-wing`, `remote-pair`, the three turbot shapes, `x-chain`, `xy-chain` and `aic`: one path,
   * strong and weak in turn, one of whose ends is true. `empty-rectangle`: its one strong link.
   * `forcing-chain`: the way from the assumption to the contradiction, causes before effects. There, a
   * candidate may need several strong links, and is true once all that lead to it are false.
   * `nice-loop` and `grouped-aic`: one path, strong and weak in turn. A loop ends where it began.
   * `simple-coloring`: the strong links that spread the colours, then any weak link within colour A.
   * `hidden-rectangle`: its two strong links.
   */
  links: ChainLink[]
  /** Of `als-xz`, `als-xy-wing`, `sue-de-coq` and `simple-coloring`, and those that a chain runs through. */
  sets: PatternSet[]
  /** Of `forcing-chain`, which has no cases, and of `case-split`. Otherwise null. */
  supposition: Supposition | null
}

/** A pattern as a finder gives it: units are ids, and empty fields are left out. */
export interface Sketch extends Partial<Omit<Pattern, 'units' | 'secondaryUnits' | 'sets'>> {
  /** Left out by a technique that has one form of its own. */
  form?: PatternForm
  sets?: Omit<PatternSet, 'name'>[]
  units?: number[]
  secondaryUnits?: number[]
}

export const setName = (index: number): string => String.fromCharCode(65 + index)

/** Draws candidates joined by strong and weak links in turn, starting with a strong one. */
export function sketchPath(path: Candidate[]): Sketch {
  const ends = [path[0], path[path.length - 1]]
  const cells = [...new Set(ends.map(({ cell }) => cell))]
  return {
    digits: [...new Set(ends.map(({ digit }) => digit))],
    cells,
    secondaryCells: [...new Set(path.map(({ cell }) => cell))].filter((cell) => !cells.includes(cell)),
    candidates: path,
    links: path.slice(1).map((to, at) => ({ from: path[at], to, strong: at % 2 === 0 })),
  }
}

/** The path that visits `cells[n]` at the digit `digits[n]`. */
export function pathOf(cells: readonly number[], digits: readonly number[]): Candidate[] {
  return cells.map((cell, at) => ({ cell, digit: digits[at] }))
}
