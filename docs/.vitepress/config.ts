import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitepress'
import { exampleId, writeExamples } from './examples.js'

const docs = fileURLToPath(new URL('..', import.meta.url))
writeExamples(docs)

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
        'short-games',
        'daily',
        'techniques',
        'recipes',
        'parts',
        'theming',
        'languages',
        'storage',
        'import-and-export',
        'changelog',
      ),
      group('Your own game', 'own-game', 'kit'),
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
      group('Inside', 'core', 'benchmarks', 'architecture', 'saving'),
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
