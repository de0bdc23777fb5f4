import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'

// Inside the playground, so that the hosts find the built packages as it does.
const WORKSPACE = fileURLToPath(new URL('../node_modules/.size', import.meta.url))

const VUE_BUILD = createRequire(import.meta.url).resolve('vue/dist/vue.runtime.esm-browser.prod.js')

export const VUE_PATH = '/vue.js'

/** Builds an app that shows one widget and nothing else, with Vue in a file of its own. */
export async function buildHost(name, { widget, entry = '@puzzle-widgets/vue', props = null }) {
  const root = join(WORKSPACE, name)
  await mkdir(root, { recursive: true })
  await writeFile(
    join(root, 'index.html'),
    '<div id="app"></div><script type="module" src="main.js"></script>',
  )
  await writeFile(
    join(root, 'main.js'),
    `import { ${widget} } from '${entry}'
     import '@puzzle-widgets/vue/style.css'
     import { createApp } from 'vue'
     createApp(${widget}, ${JSON.stringify(props)}).mount('#app')`,
  )
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: {
      // This is for the host's old browsers, and no part of the widget.
      modulePreload: { polyfill: false },
      rolldownOptions: { external: ['vue'], output: { paths: { vue: VUE_PATH } } },
    },
  })
  await copyFile(VUE_BUILD, join(root, 'dist', VUE_PATH))
  return {
    root,
    fileCount: output.length,
    /** The source modules in the file at a URL's path. */
    modulesOf: (path) => output.find(({ fileName }) => `/${fileName}` === path)?.moduleIds ?? [],
  }
}

/** The minified code of a module that takes one function from core. */
export async function bundleFromCore(name) {
  const entry = join(WORKSPACE, `${name}.js`)
  await mkdir(WORKSPACE, { recursive: true })
  await writeFile(entry, `import { ${name} } from '@puzzle-widgets/core'\nglobalThis.${name} = ${name}`)
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: entry } },
  })
  return output[0].code
}
