import { computed, shallowRef } from 'vue'

const MOST_STEPS = 1000
/** A pause this long ends a run of edits. */
const PAUSE_MS = 1500

type Restore = () => void

/** Undo and redo over anything. `remember` returns what brings back the present state. */
export function useEditHistory(remember: () => Restore) {
  const past = shallowRef<Restore[]>([])
  const future = shallowRef<Restore[]>([])
  let last: { run?: symbol; at: number } | undefined

  /** Call before an edit. Those that follow each other with the same `run` are undone together. */
  function record(run?: symbol): void {
    const at = performance.now()
    const goesOn = run && last?.run === run && at - last.at < PAUSE_MS
    if (!goesOn) past.value = [...past.value, remember()].slice(-MOST_STEPS)
    future.value = []
    last = { run, at }
  }

  function travel(from: typeof past, to: typeof past): boolean {
    const restore = from.value.at(-1)
    if (!restore) return false
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, remember()]
    last = undefined
    restore()
    return true
  }

  return {
    record,
    forget: () => void (past.value = future.value = []),
    isEdited: () => past.value.length + future.value.length > 0,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  }
}
