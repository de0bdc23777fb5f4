// A tiling comes first, and each of its rectangles gets a clue that tells both its area and its shape. Clues are
// moved until the techniques solve the board, and then each tells as little as it can.

import { climb, pick, range, shuffle, type Level, type Random } from '../../kit.js'
import { areaOf, cellsOfBox, type Box } from './boxes.js'
import { rectanglesLadder } from './ladder.js'
import { shapeOf, type Clue, type RectanglesPuzzle } from './puzzle.js'

/** A tiling is given up after so many moves of a clue. */
const MOST_MOVES = 12
/** The share of the clues that may keep their area to themselves. */
const HIDDEN: Record<Level, number> = { easy: 0.3, medium: 0.45, hard: 0.6 }

/** Strips and dominoes fit nearly anywhere, and would take over the board if they were as likely as blocks. */
const weightOf = (box: Box) => (areaOf(box) === 2 ? 1 : Math.min(box[2], box[3]) === 1 ? 3 : 6)

/** Fills the first free cell again and again. It fails if that leaves a single cell. */
function tile(size: number, random: Random): Box[] | undefined {
  const isFree = range(size * size).map(() => true)
  const boxes: Box[] = []
  for (let first = 0; first >= 0; first = isFree.indexOf(true)) {
    const [top, left] = [Math.floor(first / size), first % size]
    const choices: Box[] = []
    // Whatever lies below a free cell of this row is free too.
    for (let width = 1; left + width <= size && isFree[first + width - 1]; width++)
      for (let height = 1; top + height <= size && height * width <= size + 3; height++) {
        const box: Box = [top, left, height, width]
        if (areaOf(box) > 1 && Math.max(height, width) < size)
          choices.push(...range(weightOf(box)).map(() => box))
      }
    if (choices.length === 0) return undefined
    const box = pick(choices, random)
    for (const cell of cellsOfBox(box, size)) isFree[cell] = false
    boxes.push(box)
  }
  const dominoes = boxes.filter((box) => areaOf(box) === 2).length
  return dominoes <= boxes.length / 4 && boxes.length > size ? boxes : undefined
}

export function draftRectangles(size: number, level: Level, random: Random): RectanglesPuzzle | undefined {
  const boxes = tile(size, random)
  if (!boxes) return undefined
  const anyCellOf = (box: Box) => pick(cellsOfBox(box, size), random)
  const clues = boxes.map((box): Clue => ({ cell: anyCellOf(box), area: areaOf(box), shape: shapeOf(box) }))

  function unplaced(): number[] {
    const position = rectanglesLadder.start({ size, clues })
    climb(rectanglesLadder, position, level)
    return range(clues.length).filter((clue) => !position.isPlaced[clue])
  }

  for (let moves = 0, stuck = unplaced(); stuck.length > 0; stuck = unplaced()) {
    if (++moves > MOST_MOVES) return undefined
    const clue = pick(stuck, random)
    clues[clue].cell = anyCellOf(boxes[clue])
  }

  /** Changes a clue, unless the puzzle would be unsolved, or a long slog of trials. */
  function tryTelling(index: number, less: Clue): boolean {
    const before = clues[index]
    clues[index] = less
    const { solved, steps } = climb(rectanglesLadder, rectanglesLadder.start({ size, clues }), level)
    const trials = steps.filter(({ technique }) => technique === 'strands').length
    if (!solved || trials > size / 2) clues[index] = before
    return clues[index] === less
  }

  let hidden = Math.round(clues.length * HIDDEN[level])
  for (const index of shuffle(range(clues.length), random)) {
    const { cell, area, shape } = clues[index]
    if (hidden > 0 && tryTelling(index, { cell, area: null, shape })) hidden--
    else tryTelling(index, { cell, area })
  }
  if (clues.filter(({ area }) => area === null).length < clues.length / 5) return undefined
  // One clue that tells nothing is a pleasant surprise, and several are a fog.
  const shapeOnly = clues.findIndex(({ area }) => area === null)
  if (level !== 'easy') tryTelling(shapeOnly, { cell: clues[shapeOnly].cell, area: null })
  return { size, clues: clues.sort((one, other) => one.cell - other.cell) }
}
