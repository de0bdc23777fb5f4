// Writes a tarball of each built package into release/.
import { execSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'

const tarballs = () => readdirSync('release').filter((name) => name.endsWith('.tgz'))

mkdirSync('release', { recursive: true })
// The install commands use a wildcard, which must not find an older version.
for (const name of tarballs()) rmSync(`release/${name}`)

for (const folder of readdirSync('packages', { withFileTypes: true })) {
  if (!folder.isDirectory()) continue
  execSync('pnpm pack --pack-destination ../../release', { cwd: resolve('packages', folder.name) })
}
for (const name of tarballs()) console.log(resolve('release', name))
