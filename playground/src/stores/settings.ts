import { defineStore } from 'pinia'
import { USERS } from '../users.js'
import { readStored, writeStored } from './stored.js'

interface Settings {
  dark: boolean
  locale: 'en' | 'zh-CN'
  user: keyof typeof USERS
}

const STORAGE_KEY = 'playground-settings'

export const useSettings = defineStore('settings', {
  state: (): Settings => ({
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    locale: navigator.language.startsWith('zh') ? 'zh-CN' : 'en',
    user: 'admin',
    ...readStored<Settings>('localStorage', STORAGE_KEY),
    ...readStored<Settings>('sessionStorage', STORAGE_KEY),
  }),
  getters: {
    userName: ({ user }) => USERS[user].name,
  },
  actions: {
    applyToPage() {
      document.documentElement.classList.toggle('dark', this.dark)
      document.documentElement.lang = this.locale
      writeStored('localStorage', STORAGE_KEY, this.$state)
      // Two windows race as two users, and each must still be its own after a reload.
      writeStored('sessionStorage', STORAGE_KEY, { user: this.user })
    },
  },
})
