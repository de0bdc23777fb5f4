import { unclear } from '../../faults.js'
import type { Group, Value } from './values.js'

const MAX_DEPTH = 32
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' }
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' }

const NOTHING = /^(null|nil|undefined|None|NULL|NA)$/
const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<!:)#.*|[^\s[\]{}(),:;"']+|\S/g

/**
 * Reads the JSON that opens at `start`, or a list as source code writes it: in any brackets, with bare keys, single
 * quotes, comments, holes and trailing commas. Unlike `JSON.parse`, it knows the line of every value.
 */
export function readList(text: string, start: number, lineAt: (offset: number) => number) {
  const token = new RegExp(TOKEN)
  token.lastIndex = start
  let offset = start

  function next(): string | undefined {
    let found
    do found = token.exec(text)
    while (found && /^(\/[/*]|#)/.test(found[0]) && text[found.index - 1] !== ':')
    offset = found?.index ?? text.trimEnd().length
    return found?.[0]
  }

  const fault = (found = text.trimEnd().slice(-20)) => unclear(lineAt(offset), found, 'broken-list')

  function readString(mark: string): string {
    let end = offset + 1
    for (; text[end] !== mark; end += text[end] === '\\' ? 2 : 1) {
      if (end >= text.length || text[end] === '\n') throw fault(text.slice(offset, end))
    }
    token.lastIndex = end + 1
    return text.slice(offset + 1, end).replace(/\\(.)/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped)
  }

  function readGroup(closer: string, depth: number): Group {
    const group: Group = { line: lineAt(offset), items: [], keys: [] }
    for (let word = next(); word !== closer;) {
      const isHole = word === ','
      let value = isHole ? '' : readValue(word, depth)
      if (!isHole) word = next()
      if (word === ':' && closer === '}') {
        group.keys[group.items.length] = typeof value === 'string' ? value : 'text' in value ? value.text : ''
        value = readValue(next(), depth)
        word = next()
      }
      group.items.push(value)
      if (word === ',' || word === ';') word = next()
    }
    return group
  }

  function readValue(word: string | undefined, depth: number): Value {
    if (word === undefined || /^[\]}),:;]$/.test(word) || depth > MAX_DEPTH) throw fault(word)
    if (/^[[{(]$/.test(word)) return readGroup(CLOSERS[word], depth + 1)
    if (NOTHING.test(word)) return ''
    const value = word === '"' || word === "'" ? readString(word).trim() : word
    return value.length <= 2 ? value : { line: lineAt(offset), text: value }
  }

  const value = readValue(next(), 0) as Group
  return { value, end: token.lastIndex }
}
