import { createSSRApp } from 'vue'
import BothGames from '../BothGames.vue'

const rendered = document.querySelector('[role=grid]')
createSSRApp(BothGames).mount('#app')
if (!rendered?.isConnected) console.error('The server’s board was not kept.')
