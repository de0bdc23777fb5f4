import { defineStore } from 'pinia'

export const USERS = ['admin', 'editor', 'guest'] as const

interface Settings {
  dark: boolean
  locale: 'en' | 'zh-CN'
  user: (typeof USERS)[number]
}

const STORAGE_KEY = 'playground-settings'

function storedSettings(): Partial<Settings> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}')
  } catch {
    return {}
  }
}

export const useSettings = defineStore('settings', {
  state: (): Settings => ({
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    locale: navigator.language.startsWith('zh') ? 'zh-CN' : 'en',
    user: 'admin',
    ...storedSettings(),
  }),
  getters: {
    /** The same in every language, since a guest is known by name. */
    userName: ({ user }) => user[0].toUpperCase() + user.slice(1),
  },
  actions: {
    applyToPage() {
      document.documentElement.classList.toggle('dark', this.dark)
      document.documentElement.lang = this.locale
      try {
        localStorage.setItem(STORAGE_KEY, JSON.stringify(this.$state))
      } catch {
        // Without storage the switches still work, until the next reload.
      }
    },
  },
})
