import type { Sudoku } from '../../../model/puzzle.js'
import type { Group } from '../lists/values.js'
import { readFPuzzles } from './f-puzzles.js'
import { readIpuz } from './ipuz.js'
import { readSudokuPad } from './sudokupad.js'

/** The puzzle in an object, if that has the shape of a known program's. */
export const readProgramObject = (object: Group): Sudoku | undefined =>
  readIpuz(object) ?? readFPuzzles(object) ?? readSudokuPad(object)
