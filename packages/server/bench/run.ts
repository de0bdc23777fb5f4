// `pnpm bench:server [races] [contest]`. With TEST_DATABASE_URL it runs two instances on PostgreSQL.

import { cpus } from 'node:os'
import { benchContest } from './contest.js'
import { benchRaces } from './races.js'
import type { Target } from './report.js'

const TIME_LIMIT = 900_000
const BENCHMARKS: Record<string, () => Promise<Target[]>> = { races: benchRaces, contest: benchContest }

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown) throw new Error(`There is no benchmark "${unknown}". Expected: ${Object.keys(BENCHMARKS)}.`)

setTimeout(() => {
  throw new Error(`The benchmark did not end within ${TIME_LIMIT / 1000} s.`)
}, TIME_LIMIT).unref()

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model ?? 'an unknown processor'}`)
const targets: Target[] = []
for (const name of names) targets.push(...(await BENCHMARKS[name]()))
console.log('\nTargets')
for (const [target, met] of targets) console.log(`  ${target}: ${met ? 'met' : 'MISSED'}`)
process.exitCode = targets.every(([, met]) => met) ? 0 : 1
