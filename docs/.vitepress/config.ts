import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitepress'
import { exampleId, writeExamples } from './examples.js'
import { docs } from './pages.js'

writeExamples()

const group = (text: string, ...pages: string[]) => ({
  text,
  items: pages.map((page) => ({
    text: /^# (.*)/m.exec(readFileSync(`${docs}/${page}.md`, 'utf8'))?.[1],
    link: `/${page}`,
  })),
})

export default defineConfig({
  title: 'Puzzle Widgets',
  description: 'Sudoku, the sliding puzzle and four short games for Vue 3 dashboards',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  themeConfig: {
    search: { provider: 'local' },
    sidebar: [
      group(
        'Guide',
        'getting-started',
        'widgets',
        'daily',
        'recipes',
        'theming',
        'templates',
        'languages',
        'storage',
        'changelog',
      ),
      group(
        'Games',
        'games/sudoku',
        'games/sliding',
        'short-games',
        'games/stars',
        'games/path',
        'games/balance',
        'games/rectangles',
      ),
      group('More for Sudoku', 'solver', 'techniques', 'import-and-export'),
      group(
        'For a company',
        'company',
        'contest',
        'race',
        'race-server',
        'sign-in',
        'administration',
        'operations',
        'backends',
      ),
      group('Build your own', 'parts', 'own-game', 'kit', 'core'),
      group(
        'For maintainers',
        'maintainers/working',
        'maintainers/adding',
        'maintainers/architecture',
        'maintainers/core',
        'maintainers/server',
        'maintainers/saving',
        'maintainers/benchmarks',
      ),
    ],
  },
  vite: { resolve: { dedupe: ['vue'] }, ssr: { noExternal: [/^@puzzle-widgets\//] } },
  markdown: {
    config(markdown) {
      const { fence } = markdown.renderer.rules
      markdown.renderer.rules.fence = (tokens, index, ...rest) => {
        const { info, content } = tokens[index]
        const live = info === 'vue live' ? `<LiveExample id="${exampleId(content)}" />` : ''
        return live + fence?.(tokens, index, ...rest)
      }
    },
  },
})
