import { answer, type Reply, type Request, type Tasks } from './protocol.js'

/** What Vite gives for `import('./worker.js?worker')`. */
export type LoadWorker = () => Promise<{ default: new () => Worker }>

/** Ways to run the same tasks, each tried only if the one before it fails. */
export interface WorkerLoaders<T extends Tasks> {
  /** One from a blob fails under a strict content security policy, and one from a file under some dev servers. */
  workers: readonly LoadWorker[]
  /** On the main thread: works everywhere. */
  local(): Promise<{ tasks: T }>
}

/** Runs one request at a time. */
export interface Runner {
  send(request: Request): Promise<Reply>
  stop(): void
}

function nextReply(worker: Worker): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = (event) => {
      event.preventDefault()
      worker.terminate()
      reject(new Error(event.message || 'The worker failed.'))
    }
  })
}

async function startWorker(load: LoadWorker): Promise<Runner> {
  const { default: Kind } = await load()
  const worker = new Kind()
  await nextReply(worker)
  return {
    send(request) {
      worker.postMessage(request)
      return nextReply(worker)
    },
    stop: () => worker.terminate(),
  }
}

async function startLocal(loaders: WorkerLoaders<Tasks>): Promise<Runner> {
  const { tasks } = await loaders.local()
  return { send: async (request) => answer(tasks, request), stop() {} }
}

export async function startRunner(loaders: WorkerLoaders<Tasks>): Promise<Runner> {
  for (const load of typeof Worker === 'undefined' ? [] : loaders.workers) {
    const runner = await startWorker(load).catch(() => undefined)
    if (runner) return runner
  }
  return startLocal(loaders)
}
