// The links of f-puzzles and SudokuPad, which hold their JSON compressed by lz-string.

import lzString from 'lz-string'
import { PuzzleError } from '../../../../../game/errors.js'
import type { Sudoku } from '../../../model/puzzle.js'
import { refused } from '../../faults.js'
import { MAX_PACKED_TEXT, MAX_UNPACKING } from '../limits.js'
import type { Line } from '../line.js'
import { readList } from '../lists/syntax.js'
import { readProgramObject } from './objects.js'

/** A packed object always begins with N. */
const PACKED = /(?:[?&]load=|(?:^|[/=])(?:fpuz(?:zles)?|scl|ctc))(N[\da-zA-Z+/]{15}[\da-zA-Z+/]*)/

function tooLarge(line: number, limit: number): PuzzleError {
  const message = `The packed puzzle on line ${line} is larger than ${limit} characters.`
  return new PuzzleError('input-too-large', message, { line, limit })
}

export function readPacked({ line, text }: Line): Sudoku | undefined {
  const packed = PACKED.exec(text)?.[1]
  if (!packed) return undefined
  if (packed.length > MAX_PACKED_TEXT) throw tooLarge(line, MAX_PACKED_TEXT)
  // It reads a character ahead, into the padding that a chat may have cut off.
  const json: string | null = lzString.decompressFromBase64(`${packed}=`)
  if (!json?.startsWith('{')) throw refused(line, 'damaged')
  if (json.length > packed.length * MAX_UNPACKING) throw tooLarge(line, packed.length * MAX_UNPACKING)
  const puzzle = readProgramObject(readList(json, 0, () => line).value)
  if (!puzzle) throw refused(line, 'packed-link')
  return puzzle
}
