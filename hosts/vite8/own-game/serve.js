// Serves the built app, and its races. races.js is copied here from the manual.
import { preview } from 'vite'
import { attachRaces } from './races.js'

const server = await preview({
  configFile: false,
  logLevel: 'error',
  preview: { host: '127.0.0.1', port: 0 },
})
await attachRaces(server.httpServer)
console.log(server.resolvedUrls.local[0])
