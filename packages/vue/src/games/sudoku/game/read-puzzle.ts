// A module of its own, so that a host's bundler can load the reader apart from the rest of core.
export { readSudoku } from '@puzzle-widgets/core/internal/sudoku'
