// Makes sure that the browser tests have a Chromium to run in.
import { chromium } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { findChromium, findOnPath } from './chromium.js'

const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
const run = (command, ...args) => spawnSync(command, args, { stdio: 'inherit', env }).status === 0

const isPresent = () => !!findChromium() || existsSync(chromium.executablePath())

function installFromDebian() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false
  // One unreachable source fails the update, though the package may still be there.
  run('apt-get', 'update', '-qq')
  const install = (name) => run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', name)
  return ['chromium-headless-shell', 'chromium'].some(install) && isPresent()
}

function installFromPlaywright() {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
  return run(process.execPath, cli, 'install', 'chromium')
}

if (!isPresent() && !installFromDebian() && !installFromPlaywright()) {
  console.error('No Chromium could be found or installed. Install one, or name it in CHROMIUM_PATH.')
  process.exit(1)
}
