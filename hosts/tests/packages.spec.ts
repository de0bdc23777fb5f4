import { expect, test } from '@playwright/test'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readChangelog, readManifest } from './support/install.js'
import { CHECKOUT, run } from './support/shell.js'

const inHosts = (command: string) => run(join(CHECKOUT, 'hosts'), command)

for (const name of readdirSync(join(CHECKOUT, 'packages'))) {
  test(`the ${name} tarball is well formed`, async () => {
    const { version, exports } = readManifest(CHECKOUT, 'packages', name)
    const tarball = `../release/puzzle-widgets-${name}-${version}.tgz`
    const files = (await inHosts(`tar -tzf ${tarball}`)).split('\n')
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']))
    const changelog = await inHosts(`tar -xzOf ${tarball} package/CHANGELOG.md`)
    expect(changelog).toBe(readChangelog(CHECKOUT))
    expect(changelog).toContain(`\n## ${version}\n`)

    await inHosts(`publint run ${tarball} --strict`)
    const scripts = Object.keys(exports).filter((entry) => !entry.endsWith('.css'))
    await inHosts(
      `attw ${tarball} --profile esm-only --no-definitely-typed --entrypoints ${scripts.join(' ')}`,
    )
  })
}
