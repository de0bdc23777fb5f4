import { boxShape } from '../../constraints/houses.js'
import { countBits, digitBit, digitsIn } from '../../model/digits.js'
import { poolOf, someCombination } from '../candidates/combinations.js'
import { candidatesIn, cellsAt, lowestPosition, placesOf, type CandidateGrid } from '../candidates/grid.js'
import type { Sketch } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

const FISH_SIZES = [2, 3, 4]

/** One digit's places along the rows, or along the columns. Lines and positions are both bits. */
interface View {
  digit: number
  /** The unit ids of the first line and of the first line across it. */
  firstBase: number
  firstCover: number
  masks: number[]
}

/** Where lines cross positions: for a finned fish, the box that holds the fins. */
interface Area {
  lines: number
  positions: number
}

function viewsOf(grid: CandidateGrid): View[] {
  const { size } = grid
  const views = []
  for (let digit = 1; digit <= size; digit++) {
    for (const firstBase of [0, size]) {
      const masks = []
      for (let line = 0; line < size; line++) masks.push(placesOf(grid, firstBase + line, digit))
      views.push({ digit, firstBase, firstCover: size - firstBase, masks })
    }
  }
  return views
}

const unitsAt = (first: number, lines: number): number[] => digitsIn(lines).map((line) => first + line - 1)

function cellsIn(grid: CandidateGrid, { firstBase, masks }: View, { lines, positions }: Area): number[] {
  return unitsAt(0, lines).flatMap((line) => cellsAt(grid, firstBase + line, masks[line] & positions))
}

function sketchFish(grid: CandidateGrid, view: View, body: Area): Sketch {
  const cells = cellsIn(grid, view, body)
  const fins = cellsIn(grid, view, { lines: body.lines, positions: ~body.positions })
  return {
    digits: [view.digit],
    cells,
    units: unitsAt(view.firstBase, body.lines),
    secondaryCells: fins,
    secondaryUnits: unitsAt(view.firstCover, body.positions),
    candidates: candidatesIn(grid, [...cells, ...fins], digitBit(view.digit)),
  }
}

function unionOf(masks: readonly number[], lines: number): number {
  let union = 0
  for (let line = 0; line < masks.length; line++) if (lines & (1 << line)) union |= masks[line]
  return union
}

/** Reports the fish if it strikes anything within `reach`. */
function reportFish(grid: CandidateGrid, view: View, body: Area, reach: Area, report: Report): boolean {
  const lines = reach.lines & ~body.lines
  const positions = reach.positions & body.positions
  if (!(unionOf(view.masks, lines) & positions)) return false
  return report({
    eliminations: candidatesIn(grid, cellsIn(grid, view, { lines, positions }), digitBit(view.digit)),
    sketch: () => sketchFish(grid, view, body),
  })
}

function findFish(grid: CandidateGrid, count: number, report: Report): boolean {
  const everything = (1 << grid.size) - 1
  const board = { lines: everything, positions: everything }
  return viewsOf(grid).some((view) =>
    someCombination(view.masks, poolOf(view.masks, count), count, count, (lines, positions) =>
      reportFish(grid, view, { lines, positions }, board, report),
    ),
  )
}

function boxAreas({ layout }: CandidateGrid, alongRows: boolean): Area[] {
  const { height, width } = boxShape(layout.size)
  // A region is no crossing of lines, so its fins would not see what a box's do.
  if (layout.regions) return []
  return layout.boxes.map((_, box) => {
    const rows = ((1 << height) - 1) << (box - (box % height))
    const columns = ((1 << width) - 1) << ((box % height) * width)
    return alongRows ? { lines: rows, positions: columns } : { lines: columns, positions: rows }
  })
}

/** A view with the places in one box set aside, since they may be fins. */
interface FinnedView {
  view: View
  box: Area
  linesInBox: number
  outsideBox: number[]
}

function finnedViewsOf(grid: CandidateGrid): FinnedView[] {
  const alongRows = boxAreas(grid, true)
  const alongColumns = boxAreas(grid, false)
  const finnedViews = []
  for (const view of viewsOf(grid)) {
    for (const box of view.firstBase === 0 ? alongRows : alongColumns) {
      let linesInBox = 0
      for (let rest = box.lines; rest; rest &= rest - 1) {
        if (view.masks[lowestPosition(rest)] & box.positions) linesInBox |= rest & -rest
      }
      // One line through the box brings the fins, and another the candidate to strike.
      if (countBits(linesInBox) < 2) continue
      const outsideBox = view.masks.map((mask, line) =>
        linesInBox & (1 << line) ? mask & ~box.positions : mask,
      )
      finnedViews.push({ view, box, linesInBox, outsideBox })
    }
  }
  return finnedViews
}

function findFinsInBox(grid: CandidateGrid, finnedView: FinnedView, count: number, report: Report): boolean {
  const { view, box, linesInBox, outsideBox } = finnedView
  const pool = poolOf(outsideBox, count) | linesInBox
  return someCombination(outsideBox, pool, count, count, (lines, needed) => {
    if (!(lines & linesInBox) || !(linesInBox & ~lines)) return false
    // Any cover lines that the places outside the box leave to spare can go through the box.
    const spare = box.positions & ~needed
    for (let extra = spare; ; extra = (extra - 1) & spare) {
      const positions = needed | extra
      const finned = countBits(positions) === count && unionOf(view.masks, lines) & ~positions
      if (finned && reportFish(grid, view, { lines, positions }, box, report)) return true
      if (extra === 0) return false
    }
  })
}

/** Finned and sashimi fish of two to four lines, with all fins in one box. */
function findFinnedFish(grid: CandidateGrid, report: Report): boolean {
  const finnedViews = finnedViewsOf(grid)
  return FISH_SIZES.some((count) => finnedViews.some((view) => findFinsInBox(grid, view, count, report)))
}

export const X_WING: TechniqueDescriptor<'x-wing'> = {
  name: 'x-wing',
  rungs: [{ rating: 3.2, find: (grid, report) => findFish(grid, 2, report) }],
  practice: {
    sizes: { classic: [9, 12], latin: [9, 12, 16], diagonal: [6, 9, 12] },
    rareIfSymmetric: { diagonal: [6] },
  },
}

export const SWORDFISH: TechniqueDescriptor<'swordfish'> = {
  name: 'swordfish',
  rungs: [{ rating: 3.8, find: (grid, report) => findFish(grid, 3, report) }],
  practice: {
    sizes: { classic: [9], latin: [9, 12, 16], diagonal: [9] },
    rareIfSymmetric: { latin: [9, 12, 16] },
  },
}

export const JELLYFISH: TechniqueDescriptor<'jellyfish'> = {
  name: 'jellyfish',
  rungs: [{ rating: 5.2, find: (grid, report) => findFish(grid, 4, report) }],
}

export const FINNED_FISH: TechniqueDescriptor<'finned-fish'> = {
  name: 'finned-fish',
  rungs: [{ rating: 6.7, find: findFinnedFish }],
  practice: { sizes: { classic: [9], diagonal: [9, 12] } },
}
