// The game's own files, and main.js, are copied here from the manual.
import { PuzzleGame, PuzzleHub, PuzzleRecords } from '@puzzle-widgets/vue'
import { PuzzleRace } from '@puzzle-widgets/vue/race'
import '@puzzle-widgets/vue/style.css'
import { createApp, h } from 'vue'
import { addGames } from './main.js'

const racer = new URLSearchParams(location.search).get('racer')
const homepage = () => [
  h('div', { id: 'game' }, h(PuzzleGame, { game: 'lights', seed: 'host' })),
  h(PuzzleHub),
  h(PuzzleRecords),
]
const race = () => h(PuzzleRace, { game: 'lights', room: 'LIGHTS', userName: racer, userId: racer })

addGames(createApp(racer ? race : homepage)).mount('#app')
