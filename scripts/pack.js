// Writes a tarball of each built package into release/.
import { execSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'

const tarballs = () => readdirSync('release').filter((name) => name.endsWith('.tgz'))

mkdirSync('release', { recursive: true })
// The install commands use a wildcard, which must not find an older version.
for (const name of tarballs()) rmSync(`release/${name}`)

for (const folder of readdirSync('packages', { withFileTypes: true })) {
  if (!folder.isDirectory()) continue
  const cwd = resolve('packages', folder.name)
  // A tarball can hold only what is in its package's folder.
  const changelog = resolve(cwd, 'CHANGELOG.md')
  copyFileSync('CHANGELOG.md', changelog)
  try {
    execSync('pnpm pack --pack-destination ../../release', { cwd })
  } finally {
    rmSync(changelog)
  }
}
for (const name of tarballs()) console.log(resolve('release', name))
