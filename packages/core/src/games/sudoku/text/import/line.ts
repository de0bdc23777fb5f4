/** A numbered line of the text. */
export interface Line {
  line: number
  text: string
}

export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start)
    const end = found < 0 ? text.length : found
    yield { line, text: text.slice(start, end) }
    start = end + 1
  }
}

/** Gives the line of each offset, which must come in rising order, in one pass over the text. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let at = 0
  return (offset) => {
    for (; at < offset; at++) if (text[at] === '\n') line++
    return line
  }
}

/** Undoes a link's escapes of plain characters. Unlike `decodeURIComponent`, it accepts a stray per cent sign. */
export const unescapeLink = (text: string): string =>
  text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
