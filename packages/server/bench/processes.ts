import { existsSync, readFileSync } from 'node:fs'
import { runNode } from '../src/testing/process.js'

export type Running = Awaited<ReturnType<typeof startProcess>>

export async function startProcess(args: string[], env?: Record<string, string | undefined>) {
  const child = runNode(args, env)
  const kill = () => child.stop('SIGKILL')
  process.on('exit', kill)
  void child.exited.then(() => process.off('exit', kill))
  const readProc = (file: string) =>
    existsSync('/proc/self') ? readFileSync(`/proc/${child.pid}/${file}`, 'utf8') : ''
  return {
    url: await child.listening(),
    kill,
    /** The most resident memory that it ever had. This and the next are NaN outside Linux. */
    peakMegabytes: () => (Number(/VmHWM:\s*(\d+)/.exec(readProc('status'))?.[1]) * 1024) / 1e6,
    cpuSeconds() {
      const [user, system] = readProc('stat').split(') ').at(-1)?.split(' ').slice(11) ?? []
      return (Number(user) + Number(system)) / 100
    },
  }
}
