import { createPool } from '../../../workers/pool.js'
import type { tasks } from './tasks.js'
import InlineWorker from './worker.js?worker&inline'

export default createPool<typeof tasks>({
  Inline: InlineWorker,
  file: () => import('./worker.js?worker'),
  local: () => import('./tasks.js'),
})
