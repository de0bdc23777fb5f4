import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { copyHost, documented, readChangelog, readManifest } from './support/install.js'
import { SUDOKU, winBoth } from './support/play.js'
import { startStatic, startVite } from './support/servers.js'
import { installed } from './support/setup.js'
import { CHECKOUT, run } from './support/shell.js'
import { expect, test } from './support/test.js'

function importFromGitPackage(host: string): void {
  for (const file of readdirSync(host, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts|vue)$/.test(file) || file.startsWith('node_modules')) continue
    const source = readFileSync(join(host, file), 'utf8')
    writeFileSync(join(host, file), source.replace(/@puzzle-widgets(\/vue)?/g, 'puzzle-widgets'))
  }
}

test('the root package has the entries and dependencies of the two that it holds', () => {
  const [root, vue, core] = ['.', 'packages/vue', 'packages/core'].map((folder) =>
    readManifest(CHECKOUT, folder),
  )
  const coreEntries = Object.keys(core.exports).map((entry) => entry.replace('.', './core'))
  expect(Object.keys(root.exports).sort()).toEqual([...Object.keys(vue.exports), ...coreEntries].sort())
  expect(root.version).toBe(vue.version)
  expect(root.dependencies).toEqual({ ...core.dependencies, ...vue.dependencies })
  expect({ ...root.peerDependencies, '@puzzle-widgets/core': 'workspace:*' }).toEqual(vue.peerDependencies)
})

test('the root package gives the types of every entry to resolutions that do not read `exports`', () => {
  const { exports, typesVersions } = readManifest(CHECKOUT)
  const types = Object.entries(exports)
    .filter(([entry]) => entry !== '.' && !entry.endsWith('.css'))
    .map(([entry, script]) => [entry.replace('./', ''), [String(script).replace(/js$/, 'd.ts')]])
  expect(typesVersions).toEqual({ '*': Object.fromEntries(types) })
})

test('the last commit installs from git, with its types and every entry', async ({ page, open }) => {
  const host = copyHost('vite8', installed('git'))
  importFromGitPackage(host)
  await run(host, documented('npm install git+'))
  expect(readChangelog(host, 'node_modules/puzzle-widgets')).toMatch(/^# Changelog\n/)
  await run(
    join(CHECKOUT, 'hosts'),
    `publint run '${host}/node_modules/puzzle-widgets' --pack false --strict`,
  )
  await run(host, 'vue-tsc -p types && vue-tsc -p types/tsconfig.node10.json && vite build resolver')

  await open(startStatic(join(host, 'resolver/dist')))
  await expect(page.locator(SUDOKU)).toHaveCSS('max-width', '720px')
  await open(startVite(host, 'plain', '--config', 'vite.config.js'))
  await winBoth(page)
})
