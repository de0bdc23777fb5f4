/** Makes the host's link to a puzzle. `puzzle` is text that the `puzzle` prop accepts. */
export type ShareUrl = (shared: { game: 'sudoku' | 'sliding'; puzzle: string }) => string
