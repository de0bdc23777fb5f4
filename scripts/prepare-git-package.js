// A git URL can only install a repository's root. So when npm installs this one, the root is made into a
// package, `puzzle-widgets`, that holds the builds of both core and the Vue package.
import { execSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// Left to itself, pnpm would install the rest of the workspace before it builds.
const PNPM = 'npx --yes pnpm@10 --config.verify-deps-before-run=false --filter "@puzzle-widgets/vue..."'

function build() {
  // npm has laid this out its own way, and without the lockfile.
  rmSync('node_modules', { recursive: true, force: true })
  execSync(`${PNPM} --filter puzzle-widgets install --frozen-lockfile --prod=false --ignore-scripts`, {
    stdio: 'inherit',
  })
  execSync(`${PNPM} build`, { stdio: 'inherit' })
}

function rename(source) {
  return source
    .replaceAll('@puzzle-widgets/core', 'puzzle-widgets/core')
    .replaceAll('@puzzle-widgets/vue', 'puzzle-widgets')
}

function gather() {
  for (const name of ['core', 'vue']) cpSync(`packages/${name}/dist`, `dist/${name}`, { recursive: true })
  for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
    const path = join('dist', file)
    writeFileSync(path, rename(readFileSync(path, 'utf8')))
  }
}

// Where pnpm has installed, this is a developer's checkout, or else the second of npm's two calls.
if (!existsSync('node_modules/.pnpm')) {
  build()
  gather()
}
