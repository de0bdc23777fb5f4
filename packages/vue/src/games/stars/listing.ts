import { starsSettings } from '@puzzle-widgets/core/internal/stars'
import { Star } from 'lucide'
import { defineGame, type Shape } from '../../kit.js'
import { useStarsName } from './messages/names.js'

const REGIONS = [
  ['M0 0h48v24h-24v24h-24z', '#5b9bf5'],
  ['M48 0h48v72h-24v-48h-24z', '#f5a83b'],
  ['M24 24h48v24h-24v24h-48v-24h24z', '#58bd63'],
  ['M48 48h24v24h24v24h-96v-24h48z', '#a67bef'],
]
const STARS = ['36 3', '84 27', '12 51', '60 75']

const preview = (done: number): Shape[] => [
  ...REGIONS.flatMap(([d, fill]): Shape[] => [
    ['path', { d, fill, opacity: 0.3 }],
    ['path', { d, class: 'pw-bold' }],
  ]),
  ...STARS.slice(0, 1 + done * 0.03).map((top): Shape => [
    'path',
    { class: 'pw-plain', d: `M${top}l5.3 16.3-13.9-10.1h17.2l-13.9 10.1z` },
  ]),
]

export default defineGame({
  ...starsSettings,
  name: 'stars',
  title: (language) => useStarsName(language)('name'),
  icon: Star,
  preview,
  load: () => import('./view.js'),
})
