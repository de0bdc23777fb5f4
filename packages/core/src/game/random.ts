import { invalidOption } from './options.js'

/** Any text or finite number. A number and its text are the same seed. */
export type Seed = string | number

/** Returns a uniform number in [0, 1). */
export type Random = () => number

const WARM_UP_ROUNDS = 16

export function checkSeed(seed: unknown): void {
  if (seed === undefined || typeof seed === 'string' || Number.isFinite(seed)) return
  throw invalidOption('seed', seed, 'string, number')
}

/** A small fast counting generator (sfc32). Without a seed it starts from a random state. */
export function createRandom(seed?: Seed): Random {
  checkSeed(seed)
  let a = 0x9e3779b9
  let b = 0x243f6a88
  let c = 0x6a09e667
  let counter = 1
  const next = () => {
    const result = (a + b + counter++) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + result) | 0
    return (result >>> 0) / 2 ** 32
  }
  const text = String(seed ?? `${Math.random()}${Math.random()}`)
  for (let index = 0; index < text.length; index++) {
    a ^= Math.imul(text.charCodeAt(index) + 1, 0x85ebca6b)
    next()
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next()
  return next
}

export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound)
}

/** Shuffles in place, every order being equally likely. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let index = items.length - 1; index > 0; index--) {
    const other = randomBelow(random, index + 1)
    const item = items[index]
    items[index] = items[other]
    items[other] = item
  }
  return items
}

/** One of the items, each being equally likely. */
export const pick = <T>(items: readonly T[], random: Random): T => items[randomBelow(random, items.length)]
