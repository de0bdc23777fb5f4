import { range } from '../../../game/range.js'

const tables = new Map<string, Map<string, number[]>>()

/** The platform has no legacy encoder, so this turns its decoder round. */
function tableOf(encoding: string): Map<string, number[]> {
  const decoder = new TextDecoder(encoding)
  const table = new Map<string, number[]>()
  const pairs = range(126, 0x81).flatMap((lead) => range(191, 0x40).map((trail) => [lead, trail]))
  for (const bytes of [...range(256).map((byte) => [byte]), ...pairs]) {
    const char = decoder.decode(Uint8Array.from(bytes))
    if (char.length === 1 && char !== '\uFFFD' && !table.has(char)) table.set(char, bytes)
  }
  return table
}

function charactersOf(encoding: string): Map<string, number[]> {
  const table = tables.get(encoding) ?? tableOf(encoding)
  tables.set(encoding, table)
  return table
}

/** What a browser gives for a file that was saved in a legacy code page, and is read as UTF-8. */
export function misdecode(text: string, encoding: string): string {
  const bytes = [...text].flatMap((char) => {
    const encoded = charactersOf(encoding).get(char)
    if (!encoded) throw new Error(`${encoding} has no ${char}.`)
    return encoded
  })
  return new TextDecoder().decode(Uint8Array.from(bytes))
}
