import { boxShape } from '../constraints/houses.js'
import { refused } from './faults.js'

/** Throws if a grid's bars, or a line such as "3 2" above it, make its boxes taller than wide, unlike ours. */
export function checkBoxesAreWide(text: string, size: number): void {
  const { height, width } = boxShape(size)
  if (height === width) return
  const part = `[\\da-c._*x?-]{${height}}`
  const row = new RegExp(`^(?=.*\\d)\\|?${part}(\\|${part}){${width - 1}}\\|?$`, 'i')
  const lines = text.split('\n').map((line) => line.trim())
  const tall = lines.findIndex((line) => line === `${width} ${height}` || row.test(line.replaceAll(' ', '')))
  if (tall >= 0) throw refused(tall + 1, 'tall-boxes')
}
