/** The longest text that is read, in characters. */
export const MAX_COLLECTION_TEXT = 10_000_000

/** The longest compressed puzzle. What it unpacks to can grow with the square of this. */
export const MAX_PACKED_TEXT = 20_000

/** Real puzzles unpack to some ten times their length. This keeps a file of links in step with its size. */
export const MAX_UNPACKING = 50
