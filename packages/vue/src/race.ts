export type { RaceCompleteEvent } from './race/options.js'
export { default as PuzzleRace } from './race/PuzzleRace.vue'
export { default as TeamLeaderboard } from './race/TeamLeaderboard.vue'
