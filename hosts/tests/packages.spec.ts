import { expect, test } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readChangelog, readManifest } from './support/install.js'
import { CHECKOUT, run } from './support/shell.js'

const inHosts = (command: string) => run(join(CHECKOUT, 'hosts'), command)

for (const name of readdirSync(join(CHECKOUT, 'packages'))) {
  test(`the ${name} tarball is well formed`, async () => {
    const { version, exports } = readManifest(CHECKOUT, 'packages', name)
    const tarball = `../release/puzzle-widgets-${name}-${version}.tgz`
    const packed = (file: string) => inHosts(`tar -xzOf ${tarball} package/${file}`)
    const changelog = await packed('CHANGELOG.md')
    expect(changelog).toBe(readChangelog(CHECKOUT))
    expect(changelog).toContain(`\n## ${version}\n`)
    expect(await packed('LICENSE')).toBe(readFileSync(`${CHECKOUT}LICENSE`, 'utf8'))
    // On a registry's page, a link to another file of the repository is dead.
    const readme = await packed('README.md')
    expect(readme).not.toMatch(/]\((?!https:|#)/)

    await inHosts(`publint run ${tarball} --strict`)
    // attw skips a pattern, so one of the entries that it matches stands for it.
    const scripts = Object.keys(exports)
      .filter((entry) => !entry.endsWith('.css'))
      .map((entry) => entry.replace('*', 'saves'))
    // Every resolution is checked, node10 too. Only `require` may fail, since these are ES modules.
    const rules = '--ignore-rules cjs-resolves-to-esm --no-definitely-typed'
    await inHosts(`attw ${tarball} ${rules} --entrypoints ${scripts.join(' ')}`)
  })
}
