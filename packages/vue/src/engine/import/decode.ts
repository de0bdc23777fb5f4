const SAMPLE_BYTES = 4096

/** Without a byte order mark, UTF-16 shows in the zero bytes of its spaces, digits and line ends. */
function utf16In(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const share = (parity: number, values: number[]) =>
    sample.filter((byte, index) => index % 2 === parity && values.includes(byte)).length / sample.length
  // 0xFF leads the full-width digits, and never occurs in UTF-8.
  const [even, odd] = [0, 1].map((parity) => share(parity, [0, 0xff]))
  if (Math.max(even, odd) > 0.1) return odd > even ? 'utf-16le' : 'utf-16be'
  return undefined
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

const countCells = (text: string) => text.replace(/[^\d０-９，．]/g, '').length

/** A file's text. Titles are thrown away, so of the legacy code pages the best is the one with most cells. */
export function decode(bytes: Uint8Array): string {
  const utf16 = utf16In(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  return (
    decodeStrictly(bytes, 'utf-8') ??
    ['gb18030', 'big5', 'shift_jis']
      .flatMap((encoding) => decodeStrictly(bytes, encoding) ?? [])
      .reduce(
        (best, text) => (countCells(text) > countCells(best) ? text : best),
        new TextDecoder('windows-1252').decode(bytes),
      )
  )
}
