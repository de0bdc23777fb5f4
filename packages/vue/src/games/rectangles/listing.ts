import { rectanglesSettings } from '@puzzle-widgets/core/internal/rectangles'
import { Proportions } from 'lucide'
import { defineGame, type Shape } from '../../kit.js'
import { useRectanglesName } from './messages/names.js'

/** Left, top, width and height in cells, and a colour. */
const BOXES = [
  [0, 0, 3, 2, '#5b9bf5'],
  [1, 2, 2, 2, '#f5a83b'],
  [3, 0, 1, 4, '#58bd63'],
  [0, 2, 1, 2, '#a67bef'],
] as const

const preview = (done: number): Shape[] => [
  ['path', { class: 'pw-thin', d: 'M24 0v96M48 0v96M72 0v96M0 24h96M0 48h96M0 72h96' }],
  ['path', { class: 'pw-bold', d: 'M0 0h96v96h-96z' }],
  ...BOXES.slice(0, 2 + done / 50).map(([x, y, width, height, fill]): Shape => [
    'rect',
    {
      x: x * 24 + 2,
      y: y * 24 + 2,
      width: width * 24 - 4,
      height: height * 24 - 4,
      rx: 3,
      fill,
      'fill-opacity': 0.3,
      stroke: fill,
    },
  ]),
  ...BOXES.map(([x, y, width, height]): Shape => [
    'text',
    { class: 'pw-plain', x: x * 24 + 12, y: y * 24 + 12 },
    String(width * height),
  ]),
]

export default defineGame({
  ...rectanglesSettings,
  name: 'rectangles',
  title: (language) => useRectanglesName(language)('name'),
  icon: Proportions,
  preview,
  load: () => import('./view.js'),
})
