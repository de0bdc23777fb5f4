// Finds the lists in a text. The code or the prose around them is passed over, so no language need be known.

import { unclear } from '../../faults.js'
import { lineCounter } from '../line.js'
import { readList } from './syntax.js'
import { isObject, type Group } from './values.js'

export interface FoundList {
  list: Group
  /** The text since the list before. */
  before: string
}

const CELL = String.raw`(?:"[^"\n]{0,2}"|'[^'\n]{0,2}'|-?\d\d?(?:\.0*)?|[._A-G]|null|nil|undefined|None|NULL|NA)`
const OF_CELLS = String.raw`[[{(]\s*(?:${CELL}(?:\s*,\s*|\s+)){3}${CELL}`
const OF_STRINGS = String.raw`[[{]\s*["'](?:[a-z]{5,8}:\S|[\d._*x? |-]{4})`
const OBJECT = String.raw`\{\s*["']?[\w+-]{1,40}["']?\s*:`
const COMMENT = String.raw`^[ \t]*(?:#(?!\d)|//).*`
const LIST_OR_COMMENT = new RegExp(
  String.raw`(?:[[{]\s*){0,8}(?:${OF_CELLS}|${OF_STRINGS}|${OBJECT})|(${COMMENT})`,
  'gm',
)
const COMMENTS = new RegExp(COMMENT, 'gm')

/** A text that begins like this is a list, however it goes on. */
const SURE_START = /^\s*(?=\{|\[\s*[[{])/

const CELLS_IN_PROSE = /[\d.]{9}|(\d\W{1,3}){4}/

function nextStart(text: string, from: number): number {
  LIST_OR_COMMENT.lastIndex = from
  let found
  do found = LIST_OR_COMMENT.exec(text)
  while (found?.[1])
  return found?.index ?? text.length
}

/** Gives nothing for a text that has no list, or has cells outside its lists: that one is read line by line. */
export function findLists(text: string): FoundList[] | undefined {
  if (!/[[{(]/.test(text)) return undefined
  const lineAt = lineCounter(text)
  const found: FoundList[] = []
  let end = 0
  for (let start = SURE_START.exec(text)?.[0].length ?? nextStart(text, 0); ; start = nextStart(text, end)) {
    if (start === text.length && found.length === 0) return undefined
    const before = text.slice(end, start)
    const cells = CELLS_IN_PROSE.exec(before.replace(COMMENTS, (comment) => ' '.repeat(comment.length)))
    // Read as lines, an object would lose its rules.
    if (cells && found.some(({ list }) => isObject(list)))
      throw unclear(lineAt(end + cells.index), cells[0], 'broken-list')
    if (cells) return undefined
    if (start === text.length) return found
    const read = readList(text, start, lineAt)
    found.push({ list: read.value, before })
    end = read.end
  }
}
