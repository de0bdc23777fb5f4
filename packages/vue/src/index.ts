export { PuzzleWidgets, type PuzzleDefaults } from './frame/defaults.js'
export type { CompleteEvent, GameStatus, MoveEvent, StartEvent } from './frame/options.js'
export type { MessageOverrides } from './locales/messages.js'

export { default as SudokuSolver } from './sudoku/solver/SudokuSolver.vue'
export { default as SudokuWidget } from './sudoku/SudokuWidget.vue'
export { useSudoku } from './sudoku/useSudoku.js'

export { default as SlidingPuzzleWidget } from './sliding/SlidingPuzzleWidget.vue'
export { useSlidingPuzzle } from './sliding/useSlidingPuzzle.js'

export { default as PuzzleRecords } from './records/PuzzleRecords.vue'
export { browserStore } from './storage/browser-store.js'
