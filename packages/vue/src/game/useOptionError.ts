import type { PuzzleError } from '@puzzle-widgets/core'
import { computed, watch } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import { toPuzzleError } from '../workers/useJob.js'

/** What `validate` throws for the present props, if anything. Each new error is reported once. */
export function useOptionError(validate: () => void, onError: (error: PuzzleError) => void) {
  const error = computed<PuzzleError | undefined>((previous) => {
    try {
      validate()
      return undefined
    } catch (thrown) {
      const found = toPuzzleError(thrown)
      return found.message === previous?.message ? previous : found
    }
  })
  let reported: PuzzleError | undefined
  const report = () => error.value && error.value !== reported && onError((reported = error.value))
  watch(error, report)
  whenMounted(report)
  return error
}
