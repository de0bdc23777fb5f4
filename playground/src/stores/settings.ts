import { defineStore } from 'pinia'
import { browserLocale, type Locale } from '../languages.js'
import { USERS } from '../users.js'
import { readStored, writeStored } from './stored.js'

interface Settings {
  dark: boolean
  locale: Locale
  user: keyof typeof USERS
}

const STORAGE_KEY = 'playground-settings'

export const useSettings = defineStore('settings', {
  state: (): Settings => ({
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    locale: browserLocale(),
    user: 'admin',
    ...readStored<Settings>('localStorage', STORAGE_KEY),
    ...readStored<Settings>('sessionStorage', STORAGE_KEY),
  }),
  getters: {
    userName: ({ user }) => USERS[user].name,
    /** The playground's own words come in two languages. The widgets get `locale`, and set their own `lang` and `dir`. */
    pageLocale: ({ locale }) => (locale.startsWith('zh') ? 'zh-CN' : 'en'),
  },
  actions: {
    applyToPage() {
      document.documentElement.classList.toggle('dark', this.dark)
      document.documentElement.lang = this.pageLocale
      writeStored('localStorage', STORAGE_KEY, this.$state)
      // Two windows race as two users, and each must still be its own after a reload.
      writeStored('sessionStorage', STORAGE_KEY, { user: this.user })
    },
  },
})
