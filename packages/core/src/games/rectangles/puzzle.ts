import { invalidPuzzle, isCell, placeName, range, writeGrid, type PuzzleForm } from '../../kit.js'
import { areaOf, type Box } from './boxes.js'

const SHAPES = ['square', 'wide', 'tall'] as const

type BoxShape = (typeof SHAPES)[number]

export interface Clue {
  cell: number
  /** `null` allows any. */
  area: number | null
  shape?: BoxShape
}

export interface RectanglesPuzzle {
  size: number
  clues: Clue[]
}

export const shapeOf = (box: Box): BoxShape =>
  box[2] === box[3] ? 'square' : box[2] < box[3] ? 'wide' : 'tall'

export const hasArea = ({ area }: Clue, box: Box): boolean => area === null || area === areaOf(box)
export const hasShape = ({ shape }: Clue, box: Box): boolean => !shape || shape === shapeOf(box)

function readClue(value: unknown, index: number, size: number): Clue {
  const { cell, area, shape } = Object(value)
  if (!isCell(cell, size))
    throw invalidPuzzle('clues', `clues[${index}].cell must be from 0 to ${size * size - 1}.`)
  const wrong = (part: string) =>
    invalidPuzzle('clues', `The clue at ${placeName(cell, size)} needs ${part}.`)
  if (area !== null && !(Number.isInteger(area) && area >= 1 && area <= size * size))
    throw wrong(`an area from 1 to ${size * size}, or null for any`)
  if (shape != null && !SHAPES.includes(shape))
    throw wrong('one of the shapes square, wide and tall, or none')
  return { cell, area, ...(shape && { shape }) }
}

export const rectanglesForm: PuzzleForm<RectanglesPuzzle> = {
  sizes: [3, 10],
  read({ clues: given }, size) {
    if (!Array.isArray(given) || given.length === 0 || given.length > size * size)
      throw invalidPuzzle('clues', `clues must be a list of 1 to ${size * size} clues.`)
    const clues = [...given].map((clue, index) => readClue(clue, index, size))
    const repeated = clues.find(({ cell }, index) => clues.findIndex((other) => other.cell === cell) < index)
    if (repeated) throw invalidPuzzle('clues', `The cell at ${placeName(repeated.cell, size)} has two clues.`)
    return { size, clues }
  },
  /** A clue is its area or `?`, and then the first letter of any shape. */
  fromText: ({ size, cells }) => ({
    clues: cells.flatMap((text, cell) => {
      if (text === '.' || text === '0') return []
      const [, area, letter] = /^(\d+|\?)([swt]?)$/.exec(text) ?? []
      if (!area)
        throw invalidPuzzle(
          'clues',
          `The cell at ${placeName(cell, size)} must be a dot, or a clue such as 6, 6w or ?t.`,
        )
      return {
        cell,
        area: area === '?' ? null : Number(area),
        shape: SHAPES.find((shape) => shape[0] === letter),
      }
    }),
  }),
  format({ size, clues }) {
    const cells = range(size * size).map(() => '.')
    for (const { cell, area, shape } of clues) cells[cell] = `${area ?? '?'}${shape?.[0] ?? ''}`
    return writeGrid({ size, cells })
  },
}
