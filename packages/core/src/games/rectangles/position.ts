import { columnOf, rowOf } from '../../kit.js'
import { boxOfCell, holds, isSameBox, overlap, type Box } from './boxes.js'
import { hasArea, hasShape, type Clue, type RectanglesPuzzle } from './puzzle.js'
import type { Note } from './rules.js'

/** What is known of each clue's rectangle. */
export interface Position {
  size: number
  /** The boxes that it may still be. */
  fits: Box[][]
  /** The cells that it is known to hold. No other clue's box overlaps them. */
  held: Box[]
  isPlaced: boolean[]
}

/** The boxes that suit a clue, and hold no other. */
function fitsOf(clue: Clue, size: number, hasClue: boolean[]): Box[] {
  const [row, column] = [rowOf(clue.cell, size), columnOf(clue.cell, size)]
  const fits: Box[] = []
  const isFree = (y: number, x: number) =>
    x >= 0 && x < size && (!hasClue[y * size + x] || y * size + x === clue.cell)
  const isFreeColumn = (x: number, top: number, bottom: number) => {
    for (let y = top; y <= bottom; y++) if (!isFree(y, x)) return false
    return true
  }
  for (let top = row; top >= 0 && isFree(top, column); top--)
    for (let bottom = row; bottom < size && isFree(bottom, column); bottom++) {
      const height = bottom - top + 1
      if (clue.area !== null && clue.area % height) continue
      let last = column
      while (isFreeColumn(last + 1, top, bottom)) last++
      for (let left = column; isFreeColumn(left, top, bottom); left--)
        for (let right = column; right <= last; right++) {
          const box: Box = [top, left, height, right - left + 1]
          if (hasArea(clue, box) && hasShape(clue, box)) fits.push(box)
        }
    }
  return fits
}

export function startPosition({ size, clues }: RectanglesPuzzle): Position {
  const hasClue: boolean[] = Array(size * size).fill(false)
  for (const { cell } of clues) hasClue[cell] = true
  return {
    size,
    fits: clues.map((clue) => fitsOf(clue, size, hasClue)),
    held: clues.map(({ cell }) => boxOfCell(cell, size)),
    isPlaced: clues.map(() => false),
  }
}

export function addNote({ fits, held }: Position, { clue, box, is }: Note): void {
  if (is === 'wrong') {
    fits[clue] = fits[clue].filter((fit) => !isSameBox(fit, box))
    return
  }
  held[clue] = box
  fits.forEach((own, other) => {
    if (other === clue) fits[other] = own.filter((fit) => holds(fit, box))
    else if (own.some((fit) => overlap(fit, box))) fits[other] = own.filter((fit) => !overlap(fit, box))
  })
}

export function place(position: Position, clue: number, box: Box): void {
  position.fits[clue] = [box]
  position.isPlaced[clue] = true
  addNote(position, { clue, box, is: 'within' })
}

export const [NOBODY, SEVERAL] = [-1, -2]

/** For each cell, the one clue that can reach it. */
export function ownersIn(size: number, fits: Box[][]): number[] {
  const owners: number[] = Array(size * size).fill(NOBODY)
  fits.forEach((own, clue) => {
    for (const box of own)
      for (let row = box[0]; row < box[0] + box[2]; row++)
        for (let cell = row * size + box[1], end = cell + box[3]; cell < end; cell++)
          owners[cell] = owners[cell] === NOBODY || owners[cell] === clue ? clue : SEVERAL
  })
  return owners
}
