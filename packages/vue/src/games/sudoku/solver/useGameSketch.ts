import { watch } from 'vue'
import type { SudokuCard } from '../card/useSudokuCard.js'
import { sketchFrom, sketchText } from './stored-sketch.js'
import { useAnalysis } from './useAnalysis.js'
import { useEditor } from './useEditor.js'

/** What is drawn over a game. It is kept with the player's settings, so it is still there after a reload. */
export function useGameSketch({ game: { preferences }, options }: SudokuCard) {
  const editor = useEditor(sketchFrom(preferences.sketch))
  const { history } = editor

  watch(editor.puzzle, (puzzle) => history.isEdited() && (preferences.sketch = sketchText(puzzle)))
  // Settings may arrive late, or from another tab. They never replace what is being drawn here.
  watch(
    () => preferences.sketch,
    (text) => history.isEdited() || editor.start(sketchFrom(text), true),
  )
  watch(
    () => options.value.userId,
    () => {
      editor.start(sketchFrom(''))
      history.forget()
    },
  )
  return useAnalysis(editor, (error) => options.value.onError?.(error))
}
