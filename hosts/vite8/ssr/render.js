// Fills the built page with the server's HTML. Node loads the widgets from node_modules, unbundled.
import { readFileSync, writeFileSync } from 'node:fs'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import BothGames from '../BothGames.vue'

const [page] = process.argv.slice(2)
const html = await renderToString(createSSRApp(BothGames))
writeFileSync(
  page,
  readFileSync(page, 'utf8').replace('<div id="app">', (start) => start + html),
)
