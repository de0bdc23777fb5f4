import type { PuzzleError } from '@puzzle-widgets/core'
import { computed, shallowRef, watch, type Component } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import type { Language } from '../i18n/language.js'
import { useJob } from '../workers/useJob.js'
import type { Contest } from './contest-state.js'
import type { HubProps } from './options.js'

/** Downloads the contest's code for a hub that has a server. The hub shows `Line`, and binds it to `line`. */
export function useServer(props: HubProps, language: () => Language, onError: (error: PuzzleError) => void) {
  const job = useJob()
  const Line = shallowRef<Component>()
  const line = shallowRef<{ contest: Contest }>()
  const failure = shallowRef<PuzzleError>()
  const isUsed = () => props.server != null || props.token !== undefined

  function load(): void {
    failure.value = undefined
    if (!isUsed() || Line.value) return
    void job.run(
      () => language().loadModule(() => import('./contest/HubContest.vue')),
      (module) => (Line.value = module.default),
      (error) => onError((failure.value = error)),
    )
  }

  whenMounted(() => watch(isUsed, load, { immediate: true }))

  return {
    isUsed,
    line,
    failure,
    /** Guests have no place in the contest, so there is no line without a token. */
    Line: computed(() => (props.token ? Line.value : undefined)),
    contest: () => line.value?.contest,
    loadDialog: () => import('./contest/ContestDialog.vue'),
    retry: () => (line.value ? line.value.contest.retry() : load()),
  }
}
