// What the first hint downloads.
export { default as ChainLinks } from './ChainLinks.vue'
export { default as HintLinks } from './HintLinks.vue'
export { useHint } from './useHint.js'
