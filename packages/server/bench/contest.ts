import { loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { range } from '@puzzle-widgets/core/internal'
import { connect } from '../src/testing/client.js'
import { POSTGRES_URL } from '../src/testing/databases.js'
import { callerOf } from '../src/testing/http.js'
import { runNode } from '../src/testing/process.js'
import { createCompany, PLAYERS, tokenOf, type Company } from './company.js'
import type { Running } from './processes.js'
import { describeDelays, percentiles, type Target } from './report.js'
import { runRush, RUSH_MS, SAVERS } from './rush.js'

const TARGET = { p99: POSTGRES_URL ? 300 : 150, slowdown: 2, standings: 50 }
const STANDINGS_RUNS = 20

const stop = (servers: Running[]) => Promise.all(servers.map(({ kill }) => kill()))

async function startGreedy({ url }: Running) {
  const greedy = runNode(['--import', 'tsx', 'bench/greedy.ts'], {
    SERVER: url,
    TOKEN: await tokenOf('greedy'),
  })
  process.on('exit', () => void greedy.stop('SIGKILL'))
  await greedy.listening()
  return () => greedy.exited.then(() => greedy.output.lines.at(-1))
}

async function benchRush(company: Company, withGreedy: boolean) {
  const servers = await company.startServers()
  const greedyReport = withGreedy ? await startGreedy(servers[0]) : undefined
  const { delays, megabytes, countLost } = await runRush(servers, Number(withGreedy))
  const all = [...delays.values()].flat()
  console.log(
    `\nThe rush${withGreedy ? ', beside the greedy player' : ''}, at a load average of ${loadavg()[0].toFixed(1)}`,
  )
  console.log(`  all ${all.length} requests: ${describeDelays(all)}`)
  for (const [name, times] of delays) console.log(`    ${name}: ${describeDelays(times)}`)
  console.log(`  peak memory of a process: ${megabytes.toFixed(0)} MB`)
  if (greedyReport) console.log(`  answered for the greedy player: ${await greedyReport()}`)

  const restarted = await company.startServers()
  const lost = await countLost(restarted)
  console.log(`  lost to SIGKILL: ${lost}`)
  await stop(restarted)
  const slowest = Math.max(...[...delays.values()].map((times) => percentiles(times).p99))
  return { p99: percentiles(all).p99, slowest, lost }
}

/** The week's standings in all games, which is the most that a player can ask for. */
async function benchStandings(company: Company): Promise<number> {
  const servers = await company.startServers()
  const { url } = servers[0]
  const admin = callerOf(url, await tokenOf('admin', { admin: true }))

  async function timeFor(player: number): Promise<number> {
    const client = await connect(url, { token: await tokenOf(player) })
    const start = performance.now()
    const { count } = await client.ask('standings', { period: 'week' })
    if (count !== PLAYERS) throw new Error(`The standings have ${count} people.`)
    return performance.now() - start
  }

  const first = await timeFor(0)
  const { results } = (await admin('GET', `admin/results?from=${company.today}&limit=${STANDINGS_RUNS}`)).json
  const times = { changed: [] as number[], erased: [] as number[], unchanged: [] as number[] }
  for (const player of range(STANDINGS_RUNS)) {
    // A strike has the same effect as a finish. An erasure makes the server forget every day.
    await admin('DELETE', `admin/results/${results[player].id}`)
    times.changed.push(await timeFor(player))
    await admin('DELETE', 'admin/users/nobody')
    await sleep(100)
    times.erased.push(await timeFor(player))
    times.unchanged.push(await timeFor(player))
  }
  await stop(servers)
  console.log(`\nStandings for the ${company.daysInWeek} days of this week so far`)
  console.log(`  with no change: ${describeDelays(times.unchanged)}`)
  console.log(`  after a result has changed: ${describeDelays(times.changed)}`)
  console.log(`  after an erasure, when all days are read again: ${describeDelays(times.erased)}`)
  console.log(`  as the first request after a start: ${first.toFixed(0)} ms`)
  return percentiles(times.changed).max
}

export async function benchContest(): Promise<Target[]> {
  const company = await createCompany()
  console.log(
    `\n${PLAYERS} players with ${company.results} results play within ${RUSH_MS / 1000} s, and ${SAVERS} more save games`,
  )
  try {
    const calm = await benchRush(company, false)
    const pressed = await benchRush(company, true)
    const standings = await benchStandings(company)
    return [
      [`the rush's p99 ≤ ${TARGET.p99} ms, for each kind of request`, calm.slowest <= TARGET.p99],
      ['nothing of the rush lost', calm.lost + pressed.lost === 0],
      [
        `the greedy player at most doubles the p99 (${(pressed.p99 / calm.p99).toFixed(2)} times)`,
        pressed.p99 <= TARGET.slowdown * calm.p99,
      ],
      [`standings ≤ ${TARGET.standings} ms after a result has changed`, standings <= TARGET.standings],
    ]
  } finally {
    await company.remove()
  }
}
