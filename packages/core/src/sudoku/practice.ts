import { checkShape, type SudokuShape } from './levels.js'
import type { Technique } from './techniques/step.js'
import { SIZES, type SudokuSize, type SudokuVariant } from './types.js'

/**
 * The sizes at which a puzzle that needs the technique takes well under a second to find. Elsewhere it is
 * rare, or impossible. `pnpm bench --only practice-all` times every entry.
 */
const PRACTICE_SIZES: Record<Technique, Partial<Record<SudokuVariant, readonly SudokuSize[]>>> = {
  'full-house': { classic: SIZES, latin: SIZES, diagonal: SIZES },
  'hidden-single': { classic: SIZES, latin: SIZES, diagonal: SIZES },
  'direct-pointing': { classic: [9, 12, 16], diagonal: [6, 9, 12, 16] },
  'direct-claiming': { classic: [12], diagonal: [9, 12] },
  'direct-hidden-pair': { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
  'naked-single': { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] },
  'direct-hidden-triple': { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [9, 12, 16] },
  pointing: { classic: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
  claiming: { classic: [9, 12, 16], diagonal: [6, 9, 12, 16] },
  'naked-pair': { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] },
  'x-wing': { classic: [9, 12], latin: [9, 12, 16], diagonal: [6, 9, 12] },
  'hidden-pair': { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] },
  'naked-triple': { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [9, 12, 16] },
  swordfish: { classic: [9], latin: [9, 12, 16], diagonal: [9] },
  'hidden-triple': { classic: [9, 12], latin: [12], diagonal: [9, 12] },
  'xy-wing': { classic: [6, 9, 12], diagonal: [6, 9, 12, 16] },
  'xyz-wing': { classic: [9], diagonal: [6, 9, 12] },
  'unique-rectangle': { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12] },
  'naked-quad': {},
  jellyfish: {},
  'hidden-quad': {},
  bug: { classic: [6, 9], latin: [6, 9, 12], diagonal: [9] },
  'remote-pair': { classic: [6, 9], diagonal: [6, 9] },
  skyscraper: { classic: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
  'two-string-kite': { classic: [9, 12], diagonal: [6, 9, 12] },
  'turbot-fish': { classic: [9], diagonal: [6, 9, 12, 16] },
  'empty-rectangle': { classic: [9], diagonal: [6, 9, 12] },
  'finned-fish': { classic: [9], diagonal: [9, 12] },
  'x-chain': { classic: [9], diagonal: [6, 9, 12] },
  'w-wing': { classic: [6, 9, 12], latin: [6, 9, 12, 16], diagonal: [6, 9, 12] },
  'xy-chain': { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
  aic: { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] },
  'als-xz': { classic: [9], latin: [9], diagonal: [6, 9, 12] },
  'forcing-chain': { classic: [9, 12], latin: [9, 12, 16], diagonal: [6, 9] },
}

/** Symmetry leaves so few 6×6 puzzles that these hardly occur. */
const RARE_IN_SYMMETRIC_SIXES: readonly Technique[] = [
  'naked-single',
  'pointing',
  'x-wing',
  'unique-rectangle',
  'empty-rectangle',
  'x-chain',
  'w-wing',
  'xy-chain',
  'aic',
]

const RARE_IN_SYMMETRIC_LATIN: readonly Technique[] = ['naked-triple', 'swordfish', 'als-xz', 'forcing-chain']

/** The techniques for which `generateSudoku` can make a practice puzzle, easiest first. */
export function availableTechniques(shape: SudokuShape = {}): Technique[] {
  const { size, variant, isSymmetric } = checkShape(shape)
  const rare = size === 6 ? RARE_IN_SYMMETRIC_SIXES : variant === 'latin' ? RARE_IN_SYMMETRIC_LATIN : []
  const techniques = Object.keys(PRACTICE_SIZES) as Technique[]
  return techniques.filter(
    (technique) =>
      PRACTICE_SIZES[technique][variant]?.includes(size) && !(isSymmetric && rare.includes(technique)),
  )
}
