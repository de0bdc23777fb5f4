import { createApp } from 'vue'
import BothGames from '../BothGames.vue'

createApp(BothGames).mount('#app')
