// A set of digits is a bit mask, in which bit 0 stands for the digit 1.

export const digitBit = (digit: number): number => 1 << (digit - 1)

export const allDigits = (size: number): number => (1 << size) - 1

export const lowestDigit = (mask: number): number => 32 - Math.clz32(mask & -mask)

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function digitsIn(mask: number): number[] {
  const digits = []
  for (let rest = mask; rest; rest &= rest - 1) digits.push(lowestDigit(rest))
  return digits
}

/** 1 to 9, then A to G, so that every digit is one character and one key. */
export const digitSymbol = (digit: number): string => digit.toString(17).toUpperCase()
