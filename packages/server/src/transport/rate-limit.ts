import { PuzzleError } from '@puzzle-widgets/core'
import { RATES, type Rate } from '../limits.js'
import type { Clock } from '../time/clock.js'
import type { Visitor } from '../visitor.js'

export type Limiters = ReturnType<typeof createLimiters>

/** A token bucket for each key, kept as the time at which it will be full again. */
function createLimiter({ burst, perSecond }: Rate, clock: Clock, what: string) {
  const interval = Math.floor(1000 / perSecond)
  const fullAt = new Map<string, number>()
  // Capped, so that neither refused tries nor a clock that is set back can shut anybody out for long.
  const debt = (key: string) => Math.min(Math.max(0, (fullAt.get(key) ?? 0) - clock.now()), burst * interval)
  const owe = (key: string, time: number) => void fullAt.set(key, clock.now() + time)
  const spend = (key: string) => owe(key, Math.min(debt(key) + interval, burst * interval))

  function refusal(key: string): PuzzleError | undefined {
    const wait = debt(key) - (burst - 1) * interval
    if (wait <= 0) return undefined
    owe(key, debt(key))
    const message = `Too many ${what}. Try again in ${Math.ceil(wait / 1000)} s.`
    return new PuzzleError('rate-limited', message, { limit: burst })
  }

  return {
    refusal,
    spend,
    take(key: string): void {
      const error = refusal(key)
      if (error) throw error
      spend(key)
    },
    prune(): void {
      for (const key of fullAt.keys()) if (debt(key) === 0) fullAt.delete(key)
    },
  }
}

export function createLimiters(clock: Clock) {
  return {
    play: createLimiter(RATES.play, clock, 'moves'),
    leaderboard: createLimiter(RATES.leaderboard, clock, 'leaderboard requests'),
    request: createLimiter(RATES.request, clock, 'requests'),
    connection: createLimiter(RATES.connection, clock, 'connections'),
    http: createLimiter(RATES.http, clock, 'requests'),
    unknownCode: createLimiter(RATES.unknownCode, clock, 'unknown room codes'),
    unknownCodeByAddress: createLimiter(RATES.unknownCodeByAddress, clock, 'unknown room codes'),
  }
}

/** How many more room codes a visitor may get wrong. */
export function codeAllowance(limiters: Limiters, { player, socket }: Visitor) {
  const buckets = [{ limiter: limiters.unknownCode, key: player.id }]
  if (!player.sub) buckets.push({ limiter: limiters.unknownCodeByAddress, key: socket.handshake.address })
  return {
    refusal: () => buckets.map(({ limiter, key }) => limiter.refusal(key)).find(Boolean),
    spend: () => buckets.forEach(({ limiter, key }) => limiter.spend(key)),
  }
}
