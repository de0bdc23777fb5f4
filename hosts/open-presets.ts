// Installs the host with the four component libraries, and serves it until it is stopped.
import { rmSync } from 'node:fs'
import { installHost, makeTempFolder } from './tests/support/install.js'
import { startVite } from './tests/support/servers.js'

const folder = makeTempFolder()
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
process.on('SIGINT', () => process.exit())

console.log('Installing the libraries…')
const { url } = await startVite(await installHost('libraries', folder))
console.log(`The presets are on ${url}`)
