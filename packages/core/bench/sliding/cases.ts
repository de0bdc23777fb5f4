import { readFileSync } from 'node:fs'
import { range } from '../../src/game/range.js'
import type { SlidingPuzzle } from '../../src/games/sliding/board.js'
import { generateSliding } from '../../src/games/sliding/shuffle.js'

export interface Case {
  board: SlidingPuzzle
  /** The length of a shortest solution, where it is known. */
  shortest?: number
}

export const BIG_SIDES = [6, 7, 8, 9, 10]

export function readTable(file: string): string[][] {
  const lines = readFileSync(file, 'utf8').split(/\r?\n/)
  return lines.filter((line) => line.trim()).map((line) => line.split('\t'))
}

/** Reads lines of a square board's tiles, a tab, and its shortest solution's length. Others are skipped. */
export function readCases(file: string): Case[] {
  return readTable(file).flatMap(([text, length]) => {
    const tiles = text.trim().split(' ').map(Number)
    const side = Math.sqrt(tiles.length)
    if (side < 2 || !Number.isInteger(side)) return []
    return { board: { rows: side, cols: side, tiles }, shortest: length ? Number(length) : undefined }
  })
}

export function randomCases(side: number, count: number): Case[] {
  return range(count).map((index) => ({ board: generateSliding({ rows: side, seed: `bench ${index}` }) }))
}
