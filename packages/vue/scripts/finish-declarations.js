// Node16 resolution cannot follow `./X.vue` in a declaration, but finds X.vue.d.ts from `./X.vue.js`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'

for (const file of readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const path = `dist/${file}`
  writeFileSync(path, readFileSync(path, 'utf8').replace(/\.vue(['"])/g, '.vue.js$1'))
}
