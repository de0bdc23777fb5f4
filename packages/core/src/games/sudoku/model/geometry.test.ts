import { expect, test } from 'vitest'
import { range } from '../../../game/range.js'
import { geometryOf, regionsOf } from './geometry.js'
import { SIZES, PLAIN_VARIANTS } from './variants.js'

const BOX_HEIGHTS = { 4: 2, 6: 2, 9: 3, 12: 3, 16: 4 }

test.each(SIZES.flatMap((size) => PLAIN_VARIANTS.map((variant) => ({ size, variant }))))(
  'the units and peers of a $variant board of $size follow from coordinates',
  ({ size, variant }) => {
    const height = BOX_HEIGHTS[size]
    const names = range(size * size).map((cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size]
      const box = Math.floor(row / height) * height + Math.floor(column / (size / height))
      return [
        `row ${row}`,
        `column ${column}`,
        variant !== 'latin' && `box ${box}`,
        variant === 'diagonal' && row === column && 'diagonal 0',
        variant === 'diagonal' && row + column === size - 1 && 'diagonal 1',
      ].filter(Boolean)
    })
    const { units, unitsOf, peers } = geometryOf({ size, variant })

    expect(new Set(units.map(({ cells }) => new Set(cells).size))).toEqual(new Set([size]))
    expect(unitsOf.map((own) => own.map(({ unit, index }) => `${unit} ${index}`))).toEqual(names)
    expect(peers.map((cells) => [...cells].sort((a, b) => a - b))).toEqual(
      names.map((own, cell) =>
        range(size * size).filter(
          (other) => other !== cell && names[other].some((name) => own.includes(name)),
        ),
      ),
    )
  },
)

test('a shape has one geometry, which can key a cache', () => {
  expect(geometryOf({ size: 6, variant: 'latin' })).toBe(geometryOf({ size: 6, variant: 'latin' }))
})

test('regions are the boxes in reading order, and a Latin square has none', () => {
  expect(regionsOf({ size: 6, variant: 'diagonal' })?.join('')).toBe('000111000111222333222333444555444555')
  expect(regionsOf({ size: 6, variant: 'latin' })).toBeUndefined()
})
