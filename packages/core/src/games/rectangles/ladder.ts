import type { Ladder } from '../../kit.js'
import { areaOf, around, boxOfCell, common, holds, overlap, type Box } from './boxes.js'
import { addNote, ownersIn, place, startPosition, type Position } from './position.js'
import type { RectanglesPuzzle } from './puzzle.js'

export type RectanglesStep = { clue: number; box: Box } & (
  | { technique: 'one-fit' }
  /** The clue's rectangle holds `box`: since all its fits do, or since it alone can reach `cell`. */
  | { technique: 'shared-cells' }
  | { technique: 'one-owner'; cell: number }
  /** It is not `box`, which would leave `cell` out of reach, or the clue `starved` without a fit. */
  | { technique: 'strands'; cell: number }
  | { technique: 'strands'; starved: number }
)

function findOneFit({ fits, isPlaced }: Position): RectanglesStep | undefined {
  const clue = fits.findIndex((own, index) => own.length === 1 && !isPlaced[index])
  return clue < 0 ? undefined : { technique: 'one-fit', clue, box: fits[clue][0] }
}

/** It counts only if those cells take a fit from another clue. */
function findSharedCells({ fits, held, isPlaced }: Position): RectanglesStep | undefined {
  for (let clue = 0; clue < fits.length; clue++) {
    if (isPlaced[clue]) continue
    const box = fits[clue].reduce(common)
    if (areaOf(box) === areaOf(held[clue])) continue
    if (fits.some((own, other) => other !== clue && own.some((fit) => overlap(fit, box))))
      return { technique: 'shared-cells', clue, box }
  }
  return undefined
}

/** Of several cells, it takes the one that leaves its clue the fewest fits. */
function findOneOwner({ size, fits, held, isPlaced }: Position): RectanglesStep | undefined {
  let best: RectanglesStep | undefined
  let fewest = Infinity
  ownersIn(size, fits).forEach((clue, cell) => {
    if (clue < 0 || isPlaced[clue]) return
    const box = around(held[clue], boxOfCell(cell, size))
    const left = fits[clue].filter((fit) => holds(fit, box)).length
    if (left < fits[clue].length && left < fewest)
      [best, fewest] = [{ technique: 'one-owner', clue, box, cell }, left]
  })
  return best
}

function findStranding({ size, fits, isPlaced }: Position): RectanglesStep | undefined {
  const open = fits.map((_, clue) => clue).filter((clue) => !isPlaced[clue])
  /** For each cell, the fits that reach it. */
  const reaching: { clue: number; box: Box }[][] = []
  for (const clue of open)
    for (const box of fits[clue]) {
      const fit = { clue, box }
      for (let row = box[0]; row < box[0] + box[2]; row++)
        for (let cell = row * size + box[1], end = cell + box[3]; cell < end; cell++)
          (reaching[cell] ??= []).push(fit)
    }

  // A clue with few fits comes first, since one less may settle it.
  for (const clue of [...open].sort((one, other) => fits[one].length - fits[other].length))
    for (const box of fits[clue]) {
      const starved = open.find((other) => other !== clue && fits[other].every((fit) => overlap(fit, box)))
      if (starved !== undefined) return { technique: 'strands', clue, box, starved }
      const isLeftOut = (own: (typeof reaching)[number] | undefined) =>
        own?.every((fit) => (fit.clue === clue ? fit.box !== box : overlap(fit.box, box)))
      const cell = reaching.findIndex(isLeftOut)
      if (cell >= 0) return { technique: 'strands', clue, box, cell }
    }
  return undefined
}

export const rectanglesLadder: Ladder<RectanglesPuzzle, Position, RectanglesStep> = {
  start: startPosition,
  techniques: [
    { level: 'easy', find: findOneFit },
    { level: 'easy', find: findSharedCells },
    { level: 'medium', find: findOneOwner },
    { level: 'hard', find: findStranding },
  ],
  apply(position, { technique, clue, box }) {
    if (technique === 'one-fit') place(position, clue, box)
    else addNote(position, { clue, box, is: technique === 'strands' ? 'wrong' : 'within' })
  },
  isSolved: ({ isPlaced }) => !isPlaced.includes(false),
}
