import type { SlidingPuzzle } from '../board.js'
import { createScoring, MOVE_COST, scoreChange, type Scoring } from './beam-score.js'
import { listNeighbours, NEIGHBOUR_SLOTS } from './geometry.js'

/*
 * Breadth-first search that keeps only the best boards of each depth.
 *
 * A layer holds its boards end to end, a byte for a cell, padded so that they copy as 32-bit words. Scores
 * and hashes are relative to the first board. A possible move is a candidate; candidates are sorted by
 * chaining them into one bucket for each score. A link packs a board's index above a cell or a tile.
 *
 * The hash covers only the gap and the wanted tiles. Otherwise the beam would fill up with reshuffles of
 * the other tiles, and never make the detour that the end of a row takes.
 */

const LINK_BITS = 7
const LINK_MASK = 127
/** The best score of the previous layer has the middle bucket. */
const BUCKETS = 512
const SEEN_SLOTS_PER_BOARD = 32
/** Giving up after this many depths without a new best score bounds the search, as scores have a floor. */
const PATIENCE = 60
/** How many depths to go on after a row is first placed, for an ending that leaves the rest in better order. */
const EXTRA_DEPTHS = 20

class Layer {
  size = 0
  readonly words: Int32Array
  readonly boards: Uint8Array
  readonly gaps: Int8Array
  readonly previousGaps: Int8Array
  readonly scores: Int32Array
  readonly hashes: Int32Array
  /** How many wanted tiles are not home. */
  readonly strays: Uint8Array

  constructor(width: number, wordsPerBoard: number) {
    this.words = new Int32Array(width * wordsPerBoard)
    this.boards = new Uint8Array(this.words.buffer)
    this.gaps = new Int8Array(width)
    this.previousGaps = new Int8Array(width).fill(-1)
    this.scores = new Int32Array(width)
    this.hashes = new Int32Array(width)
    this.strays = new Uint8Array(width)
  }
}

class Beam {
  layer: Layer
  private spare: Layer
  private readonly width: number
  private readonly lastWanted: number
  private readonly wordsPerBoard: number
  private readonly scoring: Scoring
  private readonly neighbours: Int8Array
  private readonly bucketHeads = new Int32Array(BUCKETS)
  /** Three numbers each: the next candidate in the bucket, the score, and a link of parent and moving cell. */
  private readonly candidates: Int32Array
  /** Two numbers each: a hash, and the lowest score plus cost of moves seen with it. A clash overwrites. */
  private readonly seen: Int32Array
  /** For each depth and board, a link of parent and moved tile. */
  private readonly trail: Int32Array[] = []

  constructor(puzzle: SlidingPuzzle, lastWanted: number, width: number) {
    const { tiles } = puzzle
    this.width = width
    this.lastWanted = lastWanted
    this.wordsPerBoard = Math.ceil(tiles.length / 4)
    this.scoring = createScoring(puzzle, lastWanted)
    this.neighbours = listNeighbours(puzzle)
    this.candidates = new Int32Array(3 * 4 * width)
    this.seen = new Int32Array(2 << Math.ceil(Math.log2(width * SEEN_SLOTS_PER_BOARD)))
    this.spare = new Layer(width, this.wordsPerBoard)
    this.layer = new Layer(width, this.wordsPerBoard)
    this.layer.size = 1
    this.layer.boards.set(tiles)
    this.layer.gaps[0] = tiles.indexOf(0)
    this.layer.strays[0] = tiles.filter((tile, cell) => cell < lastWanted && tile !== cell + 1).length
  }

  /** Goes one move deeper. The new layer is in order of score. */
  advance(): void {
    this.listCandidates()
    const next = this.spare
    this.trail.push(this.keepBest(next))
    this.spare = this.layer
    this.layer = next
  }

  movesTo(board: number): number[] {
    const moves: number[] = []
    for (let depth = this.trail.length - 1; depth >= 0; depth--) {
      const link = this.trail[depth][board]
      moves.push(link & LINK_MASK)
      board = link >> LINK_BITS
    }
    return moves.reverse()
  }

  private listCandidates(): void {
    const { scoring, neighbours, bucketHeads, candidates, wordsPerBoard } = this
    const { size, boards, gaps, previousGaps, scores } = this.layer
    const lowestScore = scores[0] - BUCKETS / 2
    bucketHeads.fill(-1)
    for (let parent = 0, candidate = 0; parent < size; parent++) {
      const gap = gaps[parent]
      for (let slot = gap * NEIGHBOUR_SLOTS, from; (from = neighbours[slot]) >= 0; slot++) {
        if (from === previousGaps[parent]) continue
        const score = scores[parent] + scoreChange(scoring, boards, parent * wordsPerBoard * 4, from, gap)
        const bucket = Math.max(0, Math.min(BUCKETS - 1, score - lowestScore))
        candidates[candidate] = bucketHeads[bucket]
        candidates[candidate + 1] = score
        candidates[candidate + 2] = (parent << LINK_BITS) | from
        bucketHeads[bucket] = candidate
        candidate += 3
      }
    }
  }

  private keepBest(next: Layer): Int32Array {
    const { width, lastWanted, wordsPerBoard, bucketHeads, candidates, seen } = this
    const { words, boards, gaps, hashes, strays } = this.layer
    const { keys, rows, cols } = this.scoring
    const spent = MOVE_COST * this.trail.length
    const links = new Int32Array(width)
    let size = 0
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (let at = bucketHeads[bucket]; at >= 0 && size < width; at = candidates[at]) {
        const score = candidates[at + 1]
        const parent = candidates[at + 2] >> LINK_BITS
        const from = candidates[at + 2] & LINK_MASK
        const gap = gaps[parent]
        const source = parent * wordsPerBoard
        const tile = boards[source * 4 + from]
        const tileKeys = tile * rows * cols
        const hash = hashes[parent] ^ keys[gap] ^ keys[from] ^ keys[tileKeys + gap] ^ keys[tileKeys + from]
        const slot = hash & (seen.length - 2)
        if (seen[slot] === hash && seen[slot + 1] <= score + spent) continue
        seen[slot] = hash
        seen[slot + 1] = score + spent

        const target = size * wordsPerBoard
        for (let word = 0; word < wordsPerBoard; word++) next.words[target + word] = words[source + word]
        next.boards[target * 4 + gap] = tile
        next.boards[target * 4 + from] = 0
        next.gaps[size] = from
        next.previousGaps[size] = gap
        next.scores[size] = score
        next.hashes[size] = hash
        const strayed = tile > lastWanted ? 0 : from === tile - 1 ? 1 : gap === tile - 1 ? -1 : 0
        next.strays[size] = strays[parent] + strayed
        links[size++] = (parent << LINK_BITS) | tile
      }
    }
    next.size = size
    return links
  }
}

/** Moves that bring home the top row or the whole board, or null if the beam gets stuck. */
export function searchBeam(puzzle: SlidingPuzzle, goal: 'top-row' | 'board', width: number): number[] | null {
  const beam = new Beam(puzzle, goal === 'board' ? puzzle.tiles.length - 1 : puzzle.cols, width)
  let best: { moves: number[]; total: number } | undefined
  let lastDepth = PATIENCE
  let lowestScore = 0
  for (let depth = 0; depth <= lastDepth && beam.layer.size > 0; depth++) {
    const { size, scores, strays } = beam.layer
    if (!best && scores[0] < lowestScore) {
      lowestScore = scores[0]
      lastDepth = depth + PATIENCE
    }
    const done = strays.subarray(0, size).indexOf(0)
    if (done >= 0) {
      if (goal === 'board') return beam.movesTo(done)
      if (!best) lastDepth = depth + EXTRA_DEPTHS
      const total = scores[done] + MOVE_COST * depth
      if (!best || total < best.total) best = { moves: beam.movesTo(done), total }
    }
    beam.advance()
  }
  return best?.moves ?? null
}
