const BASE = ['browser', 'i18n', 'theme', 'controls', 'workers', 'storage', 'game']
const CARD = [...BASE, 'card']

/** The folders of one game, each of which may use those before it. */
function gameFolders(game) {
  const own = (...folders) => folders.map((folder) => `${game}/${folder}`)
  const play = own('worker', 'board', 'input', 'game')
  const widget = [...CARD, 'features', ...play, ...own('card', 'features')]
  return {
    [`${game}/worker`]: ['workers'],
    [`${game}/board`]: ['browser', 'i18n'],
    [`${game}/input`]: [...BASE, ...own('board')],
    [`${game}/game`]: [...BASE, ...own('worker', 'board', 'input')],
    [`${game}/race`]: [...BASE, ...play],
    [`${game}/card`]: [...CARD, 'features', ...play],
    [`${game}/features`]: [...CARD, 'features', ...play, ...own('card')],
    [game]: widget,
    [`${game}/solver`]: [...widget, game],
  }
}

const inGames = (...folders) =>
  ['sudoku', 'sliding'].flatMap((game) => folders.map((folder) => `${game}/${folder}`))

/**
 * Each folder under packages/vue/src, and the others that it may import. The entries, which lie directly in
 * src, may import any.
 */
export const VUE_FOLDERS = {
  browser: [],
  'locales/en.ts': [],
  i18n: ['browser', 'locales/en.ts'],
  locales: ['i18n'],
  theme: ['browser', 'i18n'],
  controls: ['browser'],
  workers: [],
  storage: ['browser', 'workers'],
  game: ['browser', 'i18n', 'theme', 'workers', 'storage'],
  card: BASE,
  features: CARD,
  ...gameFolders('sudoku'),
  ...gameFolders('sliding'),
  'games.ts': ['game', 'sudoku', 'sliding', ...inGames('game')],
  parts: [...CARD, 'sudoku', 'sliding', ...inGames('board', 'input', 'game')],
  records: [...CARD, 'features', 'games.ts'],
  launcher: [...CARD, 'games.ts', ...inGames('game')],
  leaderboard: CARD,
  race: [...CARD, 'features', 'leaderboard', ...inGames('race')],
  elements: ['browser', 'game', 'games.ts', 'index.ts'],
  presets: [],
  styles: [],
}
