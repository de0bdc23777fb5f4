export const SIZES = [4, 6, 9, 12, 16] as const

export type SudokuSize = (typeof SIZES)[number]

/** `variants.ts` describes each. */
export const VARIANTS = ['classic', 'latin', 'diagonal', 'jigsaw', 'killer'] as const

export type SudokuVariant = (typeof VARIANTS)[number]
