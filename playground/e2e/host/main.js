// A bare host that tests drive through `window.host`. It shows the widgets listed in `?widgets=`.
import { checkRecordStore, createHttpStore } from '@puzzle-widgets/core'
import * as library from '@puzzle-widgets/vue'
import * as race from '@puzzle-widgets/vue/race'
import '@puzzle-widgets/vue/style.css'
import { createApp, h, reactive } from 'vue'
import { OwnCard } from './own-card.js'

const widgets = reactive(JSON.parse(new URLSearchParams(location.search).get('widgets') ?? '[]'))
const host = (window.host = {
  library,
  checkRecordStore,
  createHttpStore,
  widgets,
  events: [],
  instances: [],
})

const recorder = (type) => (event) => host.events.push({ type, event: JSON.parse(JSON.stringify(event)) })
const listeners = {
  onStart: recorder('start'),
  onMove: recorder('move'),
  onComplete: recorder('complete'),
  onEnd: recorder('end'),
  onError: recorder('error'),
}

createApp(() =>
  widgets.map(({ is, ...props }, index) =>
    h({ ...library, ...race, OwnCard }[is], {
      ...props,
      ...listeners,
      ref: (instance) => (host.instances[index] = instance),
    }),
  ),
).mount('#app')
