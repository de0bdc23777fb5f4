import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSudokus } from '../../src/games/sudoku/text/import/collection.js'
import { formatSudoku } from '../../src/games/sudoku/text/write.js'
import { readLines } from './data.js'

function faultIn(path: string, count: number, first: string): string | undefined {
  try {
    const puzzles = parseSudokus(readFileSync(path, 'utf8'))
    if (puzzles.length !== count) return `${puzzles.length} puzzles instead of ${count}`
    return formatSudoku(puzzles[0]) === first ? undefined : 'another first puzzle'
  } catch (error) {
    return String(error)
  }
}

/** Reads the `formats` folder of the data, and says whether every file gave what `expected.tsv` lists. */
export function checkFormats(dir: string): boolean {
  const listed = readLines(join(dir, 'formats', 'expected.tsv')).slice(1)
  const faults = listed.flatMap((line) => {
    const [file, count, first] = line.split('\t')
    const fault = faultIn(join(dir, 'formats', file), Number(count), first)
    return fault ? [`     ${file}: ${fault}`] : []
  })
  const right = listed.length - faults.length
  console.log(
    [`${faults.length ? 'MISS' : 'ok  '} reading formats: ${right} of ${listed.length}`, ...faults].join(
      '\n',
    ),
  )
  return faults.length === 0
}
