import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const OUTPUT = here('../../release/puzzle-widgets.html')
const LICENCES = ['../../LICENSE', '../../packages/vue/dist/elements/THIRD-PARTY-LICENSES.md']

/** A page opened from disk may not load modules, so its script goes inside it. */
function singleFile(): Plugin {
  return {
    name: 'single-file',
    // After Vite has finished with dynamic imports.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html']
        const script = Object.values(bundle).find((file) => file.type === 'chunk')
        if (page.type !== 'asset' || !script) throw new Error('The build has no page or no script.')
        // The HTML parser acts on these even inside a string.
        const code = script.code.replace(/<(?=\/script|!--)/gi, '\\x3C')
        const html = String(page.source).replace(
          /<script type="module".*?<\/script>/,
          () => `<script type="module">${code}</script>`,
        )
        const licences = LICENCES.map((path) => readFileSync(here(path), 'utf8')).join('\n')
        mkdirSync(here('../../release'), { recursive: true })
        writeFileSync(OUTPUT, `${html}<!--\n${licences}-->\n`)
        console.log(OUTPUT)
      },
    },
  }
}

export default defineConfig({
  plugins: [singleFile()],
  build: {
    write: false,
    modulePreload: false,
    // Workers start from blobs here, so their files would only be dead weight.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { output: { codeSplitting: false } },
  },
})
