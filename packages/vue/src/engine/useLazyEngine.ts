import { effectScope } from 'vue'
import type { Tasks } from './protocol.js'
import type { Engine } from './useEngine.js'

/** For a game that can be played without its engine: even the code that starts workers loads on first use. */
export function useLazyEngine<T extends Tasks>(load: () => Promise<() => Engine<T>>): Engine<T> {
  const scope = effectScope()
  let engine: Engine<T> | undefined

  return async (task, input, signal) => {
    const use = await load()
    signal.throwIfAborted()
    engine ??= scope.run(use) as Engine<T>
    return engine(task, input, signal)
  }
}
