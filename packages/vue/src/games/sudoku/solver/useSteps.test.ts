import { explainSudoku, generateSudoku } from '@puzzle-widgets/core'
import { afterEach, expect, it, vi } from 'vitest'
import { effectScope, ref } from 'vue'
import { tasks } from '../worker/tasks.js'
import { useSteps } from './useSteps.js'

afterEach(() => vi.restoreAllMocks())

it('gathers the steps slice by slice, and can stop and go on', async () => {
  // Every reading of the clock is a second later, so each slice ends as early as it can.
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000))
  const puzzle = generateSudoku({ difficulty: 'master', seed: 1 })
  const worker = { run: async (task, input) => tasks[task](input) }
  const { steps, state, begin, stop, resume, isSolved } = effectScope().run(() =>
    useSteps(ref(puzzle), worker, expect.unreachable),
  )

  const first = tasks.analyse(puzzle)
  begin(first)
  expect(state.value).toBe('growing')
  stop()
  await new Promise((resolve) => setTimeout(resolve))
  expect([state.value, steps.value, isSolved.value]).toEqual(['stopped', first.steps, false])

  resume()
  await new Promise((resolve) => setTimeout(resolve))
  expect([state.value, steps.value, isSolved.value]).toEqual(['whole', explainSudoku(puzzle).steps, true])
})
