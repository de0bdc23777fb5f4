import { pick, randomBelow, type Random } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import { neighboursOf } from '../../../grid/cells.js'
import { regionsOf } from '../model/geometry.js'
import type { Sudoku } from '../model/puzzle.js'
import type { BoardShape } from '../model/variants.js'
import { randomSolution, type GridDrawer } from './find.js'
import { isConnected } from './shapes.js'

const TRADES_PER_CELL = 1

/** Some layouts have no solution, which takes long to prove. Another is quicker to draw. */
const MAX_FILL_STEPS = 250

function isRectangle(cells: readonly number[], size: number): boolean {
  const count = (lines: number[]) => new Set(lines).size
  const rows = count(cells.map((cell) => Math.floor(cell / size)))
  return rows * count(cells.map((cell) => cell % size)) === cells.length
}

/** From the boxes, neighbours trade cells and stay in one piece, until none is a rectangle. */
function drawRegions({ size, variant }: BoardShape, random: Random): number[] {
  const regions = [...(regionsOf({ size, variant }) ?? [])]
  const members = range(size).map((region) => range(size * size).filter((cell) => regions[cell] === region))
  const neighbours = regions.map((_, cell) => neighboursOf(cell, size))

  function trade(): boolean {
    const given = randomBelow(random, regions.length)
    const [giver, taker] = [regions[given], regions[pick(neighbours[given], random)]]
    if (giver === taker) return false
    const returned = pick(members[taker], random)
    if (!neighbours[returned].some((next) => next !== given && regions[next] === giver)) return false
    const giverCells = members[giver].map((cell) => (cell === given ? returned : cell))
    const takerCells = members[taker].map((cell) => (cell === returned ? given : cell))
    if (!isConnected(giverCells, size) || !isConnected(takerCells, size)) return false
    regions[given] = taker
    regions[returned] = giver
    members[giver] = giverCells
    members[taker] = takerCells
    return true
  }

  for (let trades = 0; trades < TRADES_PER_CELL * regions.length;) if (trade()) trades++
  while (members.some((cells) => isRectangle(cells, size))) while (!trade());
  // Regions are numbered in the reading order of their first cells.
  const order = [...new Set(regions)]
  return regions.map((region) => order.indexOf(region))
}

/** A board takes longer to draw than to dig, so each is dug this often. */
const DIGS_PER_BOARD = 10

/** Draws full boards on fresh regions, for one puzzle. */
export function createJigsawDrawer(): GridDrawer {
  let board: Sudoku | undefined
  let digs = 0
  return (shape, random) => {
    if (!board || ++digs % DIGS_PER_BOARD === 0) {
      board = randomSolution({ ...shape, regions: drawRegions(shape, random) }, random, MAX_FILL_STEPS)
    }
    return board
  }
}
