import { range } from '@puzzle-widgets/core/internal'
import { test } from 'vitest'
import { freezeTime } from '../testing/clock.js'
import { checkHistory } from '../testing/saving/history.js'

test.each(range(8))('history %i keeps the rules of saving', async (seed) => {
  freezeTime()
  await checkHistory(seed, 50)
})
