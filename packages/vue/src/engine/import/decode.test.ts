import { expect, it } from 'vitest'
import { decode } from './decode.js'

const TEXT = '数独\r\n1..2,５'
const littleEndian = (text: string) => Buffer.from(text, 'utf16le')

it.each<[string, Uint8Array, string]>([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ['UTF-16 LE with a mark', littleEndian(`\uFEFF${TEXT}`), TEXT],
  ['UTF-16 BE with a mark', littleEndian(`\uFEFF${TEXT}`).swap16(), TEXT],
  ['UTF-16 LE', littleEndian(TEXT), TEXT],
  ['UTF-16 BE', littleEndian(TEXT).swap16(), TEXT],
  ['UTF-16 with no ASCII', littleEndian('１，２'), '１，２'],
  ['GBK', Uint8Array.of(0xa3, 0xb1, 0xa3, 0xac, 0xa3, 0xb2), '１，２'],
  ['Big5', Uint8Array.of(0xa2, 0xb0, 0xa1, 0x41, 0xa2, 0xb1), '１，２'],
  ['Shift JIS', Uint8Array.of(0x82, 0x50, 0x81, 0x43, 0x82, 0x51), '１，２'],
  ['Windows-1252', Buffer.from('Journée 1\n1·2·', 'latin1'), 'Journée 1\n1·2·'],
  ['an empty file', new Uint8Array(), ''],
])('decodes %s', (_, bytes, text) => expect(decode(bytes)).toBe(text))
