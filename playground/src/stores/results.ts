import type { CompleteEvent } from '@puzzle-widgets/vue'
import { defineStore } from 'pinia'
import { useSettings } from './settings.js'

/** What each user has played since the page was opened, as told by the widgets' events. */
export const useResults = defineStore('results', {
  state: () => ({ all: [] as (CompleteEvent<unknown> & { user: string })[] }),
  getters: { wins: ({ all }) => all.filter(({ user }) => user === useSettings().user) },
  actions: {
    add(event: CompleteEvent<unknown>) {
      this.all.push({ ...event, user: useSettings().user })
    },
  },
})
