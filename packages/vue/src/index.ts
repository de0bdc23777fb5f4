export { PuzzleWidgets, type PuzzleDefaults } from './game/defaults.js'
export type { CompleteEvent, EndEvent, MoveEvent, StartEvent } from './game/events.js'
export type { GameStatus } from './game/options.js'
export type { PuzzleFeatures } from './game/widget-props.js'
export type { MessageOverrides } from './games/message-overrides.js'

export { defineGame, type GameEntry } from './card/view.js'
export { default as PuzzleGame } from './games/PuzzleGame.vue'

export { default as SudokuSolver } from './games/sudoku/solver/SudokuSolver.vue'
export { default as SudokuWidget } from './games/sudoku/SudokuWidget.vue'
export { useSudoku } from './games/sudoku/useSudoku.js'

export { default as SlidingPuzzleWidget } from './games/sliding/SlidingPuzzleWidget.vue'
export { useSlidingPuzzle } from './games/sliding/useSlidingPuzzle.js'

export { default as PuzzleButton } from './controls/PuzzleButton.vue'
export { default as PuzzleHub } from './hub/PuzzleHub.vue'
export { default as PuzzleLauncher } from './hub/PuzzleLauncher.vue'
export { default as PuzzleLeaderboard } from './leaderboard/PuzzleLeaderboard.vue'
export type { LeaderboardRow } from './leaderboard/rows.js'
export { default as PuzzleRecords } from './records/PuzzleRecords.vue'
export { browserStore } from './storage/browser-store.js'
