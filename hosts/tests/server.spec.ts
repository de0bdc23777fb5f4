import { expect, test } from '@playwright/test'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { documented } from './support/install.js'
import { installed } from './support/setup.js'
import { run } from './support/shell.js'

const START_AND_STOP = `
  import { attachRaceServer } from '@puzzle-widgets/server'
  import { createServer } from 'node:http'
  await (await attachRaceServer(createServer(), { guests: true })).close()`

for (const install of ['npm install', 'pnpm add']) {
  test(`the race server runs after ${install}`, async () => {
    const app = installed(`server-${install.split(' ')[0]}`)
    mkdirSync(app)
    writeFileSync(join(app, 'package.json'), '{}')
    writeFileSync(join(app, 'main.mjs'), START_AND_STOP)
    await run(app, documented('npm install /', 'race-server').replace('npm install', install))

    expect(await run(app, 'puzzle-widgets-server --help')).toContain('--guests')
    expect(await run(app, 'node main.mjs && ls puzzle-widgets-data')).toContain('races.sqlite')
  })
}
