import { quote } from '../game/options.js'
import { checkPuzzleText } from '../game/puzzle-text.js'
import { invalidPuzzle, readSize } from './input.js'
import { readGrid, type GridText } from './text.js'

/** How a game's puzzles are read and written. */
export interface PuzzleForm<Puzzle> {
  /** The smallest and the largest board that is read. */
  sizes: readonly [number, number]
  /** A plain copy of an object whose `size` has been checked. Throws if its other fields are wrong. */
  read(fields: Record<string, unknown>, size: number): Puzzle
  /** The lists of pairs that its text may have. */
  lists?: readonly string[]
  /** The fields that a text stands for. `read` checks them. */
  fromText(text: GridText): object
  format(puzzle: Puzzle): string
}

function fieldsIn<Puzzle>(form: PuzzleForm<Puzzle>, given: string): unknown {
  checkPuzzleText(given)
  // A text that comes from a chat may still be in its code block.
  const text = given.replace(/^ *```\w*$/gm, '')
  if (!text.trim().startsWith('{')) {
    const grid = readGrid(text, form.sizes, form.lists ?? [])
    return { size: grid.size, ...form.fromText(grid) }
  }
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    throw invalidPuzzle('puzzle', `The text is not valid JSON: ${(error as Error).message}`)
  }
}

/** Reads an object, its JSON, or the game's own text. */
export function readPuzzle<Puzzle>(form: PuzzleForm<Puzzle>, value: unknown): Puzzle {
  const given = typeof value === 'string' ? fieldsIn(form, value) : value
  if (Object(given) !== given || Array.isArray(given))
    throw invalidPuzzle('puzzle', `A puzzle is an object or its text, and this is ${quote(given)}.`)
  const fields = given as Record<string, unknown>
  return form.read(fields, readSize(fields.size, form.sizes))
}
