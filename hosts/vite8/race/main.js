import { PuzzleRace } from '@puzzle-widgets/vue/race'
import '@puzzle-widgets/vue/style.css'
import { createApp } from 'vue'

const { server, userName } = Object.fromEntries(new URLSearchParams(location.search))

createApp(PuzzleRace, { server, userName, room: 'lunch', game: 'sliding', size: 3 }).mount('#app')
