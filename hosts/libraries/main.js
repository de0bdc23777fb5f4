import '@puzzle-widgets/vue/style.css'
import { createApp } from 'vue'
import App from './App.vue'

// One library to a page load, so that no other's styles can help or hinder it.
const LIBRARIES = {
  'Element Plus': () => import('./ElementPlusPage.vue'),
  'Ant Design Vue': () => import('./AntDesignPage.vue'),
  'Naive UI': () => import('./NaivePage.vue'),
  Vuetify: () => import('./VuetifyPage.vue'),
}

const chosen = new URLSearchParams(location.search).get('library') ?? 'Element Plus'
const { default: page, plugin } = await LIBRARIES[chosen]()
const app = createApp(App, { names: Object.keys(LIBRARIES), page })
if (plugin) app.use(plugin)
app.mount('#app')
