import { createPool } from '../../../workers/pool.js'
import type { tasks } from './tasks.js'
import InlineWorker from './worker.js?worker&inline'

export default createPool<typeof tasks>({
  workers: [async () => ({ default: InlineWorker }), () => import('./worker.js?worker')],
  local: () => import('./tasks.js'),
})
