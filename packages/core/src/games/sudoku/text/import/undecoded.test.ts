import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { range } from '../../../../game/range.js'
import { quickOr } from '../../../../testing/sweep.js'
import { charactersOf, misdecode } from '../../testing/encodings.js'
import { toFullWidth } from '../../testing/layouts.js'
import { FIRST, lineOf, rowsOf, SECOND, tableOf } from '../../testing/samples.js'
import { parseSudokus } from './collection.js'

const LINE = lineOf(FIRST)
const ROWS = rowsOf(FIRST)
const CSV = rowsOf(FIRST, '', ',')
const EMPTY = ',,,,,,,,'

const text = (...lines: (string | string[])[]) => lines.flat().join('\r\n')
const wideDigits = (plain: string) => plain.replace(/\d/g, toFullWidth)

function expectRefusal(written: string, line: number): void {
  expect(() => parseSudokus(written)).toThrow(
    expect.objectContaining({
      code: 'invalid-character',
      message: expect.stringMatching(/not in UTF-8\. Save it as UTF-8/),
      details: expect.objectContaining({ line, expected: 'UTF-8' }),
    }),
  )
}

const titled = (title: string) => ({
  'a grid': text(title, ROWS),
  'a sheet': text(title + EMPTY, CSV),
  'a header': text(
    range(9, 1)
      .map((column) => title + column)
      .join(),
    CSV,
  ),
  'a column of names': text(`${title},${title}`, `${title},${LINE}`),
  'a remark beside each row': text(ROWS.map((row) => `${row} ${title}`)),
  JSON: `{"name": "${title}", "puzzle": "${LINE}"}`,
  XML: `<opensudoku><name>${title}</name><game data="${LINE}"/></opensudoku>`,
})

// Some of these have a second byte that reads as \, [, { or |, and 一 and 每 are valid UTF-8 by chance.
describe.each([
  ['gbk', ['每日数独', '第1题数独', '一', '数独2026年3月', '數獨遊戲']],
  ['big5', ['每日數獨', '許功蓋', '第12題', '也四程']],
  ['shift_jis', ['ナンプレ', 'ーボポソ', '問題表', '第1問']],
  ['windows-1252', ['Énigme n°1', 'Rätsel', 'Café']],
])('a file in %s', (encoding, titles) => {
  it.each(titles)('opens with the title %s', (title) => {
    for (const [form, written] of Object.entries(titled(title))) {
      expect(parseSudokus(misdecode(written, encoding)), form).toEqual([FIRST])
    }
  })

  it('opens with any title of its own characters', () => {
    const letters = [...charactersOf(encoding).keys()].filter(
      (char) => /[^\0-\x7F]/.test(char) && /\p{L}/u.test(char),
    )
    const anyTitle = fc.string({
      unit: fc.nat(letters.length - 1).map((at) => letters[at]),
      minLength: 2,
      maxLength: 12,
    })
    const opens = fc.property(anyTitle, (title) => {
      // Bytes that spell a curly quote by chance end a JSON string, and that file is refused.
      fc.pre(!/[“”]/.test(misdecode(title, encoding)))
      const forms = titled(title)
      for (const written of [forms['a grid'], forms['a sheet'], forms['a column of names'], forms.JSON]) {
        expect(parseSudokus(misdecode(written, encoding))).toEqual([FIRST])
      }
    })
    fc.assert(opens, { seed: 1, numRuns: quickOr(30, 3000) })
  })
})

describe.each([
  ['gbk', '·'],
  ['big5', '·'],
  ['shift_jis', '・'],
  ['windows-1252', '·'],
])('blanks that were lost with %s', (encoding, dot) => {
  it.each<[string, string, number]>([
    ['a line', lineOf(FIRST, dot), 1],
    ['a grid', text('Title', rowsOf(FIRST, dot)), 2],
    ['a spaced grid after a legible one', text(ROWS, '', rowsOf(SECOND, dot, ' ')), 11],
    ['a line among legible ones', text(LINE, lineOf(SECOND, dot), LINE), 2],
    ['one row of a grid', text(rowsOf(FIRST, dot)[0], ROWS.slice(1)), 1],
    ['a row whose place a spacer could take', text(rowsOf(FIRST, dot, ',')[0], CSV.slice(1), EMPTY), 1],
  ])('are refused in %s', (_, written, line) => expectRefusal(misdecode(written, encoding), line))
})

describe.each(['gbk', 'big5', 'shift_jis'])('full-width characters that were lost with %s', (encoding) => {
  it.each<[string, string, number]>([
    ['a sheet', wideDigits(text(CSV)), 1],
    ['a grid after a legible one', text(ROWS, '', toFullWidth(text(rowsOf(SECOND, '0')))), 11],
    ['a named line among legible ones', text(LINE, `b,${toFullWidth(lineOf(SECOND, '0'))}`), 2],
    ['the commas of a second sheet', text(CSV, '', rowsOf(SECOND, '0', '，')), 11],
    ['JSON', wideDigits(JSON.stringify(tableOf(FIRST))), 1],
  ])('are refused in %s', (_, written, line) => expectRefusal(misdecode(written, encoding), line))
})

it('opens a line whose label and colon were lost', () => {
  expect(parseSudokus(misdecode(`题目：${LINE}`, 'gbk'))).toEqual([FIRST])
})

it('keeps the true cause of a fault below a garbled title', () => {
  expect(() => parseSudokus(misdecode(text('每日数独', LINE.slice(1)), 'gbk'))).toThrow(/Line 2 has 80 cells/)
})

it('refuses UTF-16 that has no byte order mark, in either order', () => {
  const bytes = Buffer.from(text(ROWS), 'utf16le')
  expectRefusal(new TextDecoder().decode(bytes), 1)
  expectRefusal(new TextDecoder().decode(bytes.swap16()), 1)
})
