const PACKAGE = '@puzzle-widgets/vue'

const ENTRIES = new Map([
  ['PuzzleGame', PACKAGE],
  ['SudokuWidget', PACKAGE],
  ['SudokuSolver', PACKAGE],
  ['SlidingPuzzleWidget', PACKAGE],
  ['PuzzleRecords', PACKAGE],
  ['PuzzleHub', PACKAGE],
  ['PuzzleLauncher', PACKAGE],
  ['PuzzleLeaderboard', PACKAGE],
  ['PuzzleButton', PACKAGE],
  ['SudokuRoot', `${PACKAGE}/parts`],
  ['SudokuBoard', `${PACKAGE}/parts`],
  ['SudokuKeypad', `${PACKAGE}/parts`],
  ['SudokuSettings', `${PACKAGE}/parts`],
  ['SlidingBoard', `${PACKAGE}/parts`],
  ['PuzzleRace', `${PACKAGE}/race`],
  ['TeamLeaderboard', `${PACKAGE}/race`],
])

/** Lets unplugin-vue-components import the widgets that a template uses, and their stylesheet. */
export function PuzzleWidgetsResolver() {
  return {
    type: 'component' as const,
    resolve(name: string) {
      const from = ENTRIES.get(name)
      return from ? { name, from, sideEffects: `${PACKAGE}/style.css` } : undefined
    },
  }
}
