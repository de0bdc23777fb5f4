// What a practice puzzle downloads.
export { default as PracticeLink } from './PracticeLink.vue'
export { default as PracticeTitle } from './PracticeTitle.vue'
