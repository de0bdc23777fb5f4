import { existsSync } from 'node:fs'
import { SLIDING, SUDOKU, winBoth } from './support/play.js'
import { startStatic, startVite } from './support/servers.js'
import { installed } from './support/setup.js'
import { run } from './support/shell.js'
import { BLOB_WORKER_REFUSED, expect, STRICT_POLICY, test } from './support/test.js'

const inHost = (command: string) => run(installed('vite8'), command)

test('the dev server, with no Pinia', async ({ page, open }) => {
  expect(existsSync(installed('vite8/node_modules/pinia'))).toBe(false)
  await open(startVite(installed('vite8'), 'plain', '--config', 'vite.config.js'))
  await winBoth(page)
})

test.describe('a build under a sub-path', () => {
  const base = '/team/admin/'
  const dist = () => installed('vite8/plain/dist')

  test.beforeAll(async () => {
    const warnings = await inHost(`vite build plain --config vite.config.js --base ${base} --logLevel warn`)
    expect(warnings).not.toContain('puzzle-widgets')
  })

  test('plays', async ({ page, open }) => {
    await open(startStatic(dist(), { base }))
    await winBoth(page)
  })

  test('plays under a strict policy, in workers from files', async ({ page, open, tolerated }) => {
    tolerated.push(BLOB_WORKER_REFUSED)
    const workers: string[] = []
    page.on('worker', (worker) => workers.push(worker.url()))
    await open(startStatic(dist(), { base, policy: STRICT_POLICY }))
    await winBoth(page)
    expect(workers).toContainEqual(expect.stringContaining(`${base}assets/`))
  })

  test('violates no policy that allows blob workers', async ({ page, open }) => {
    await open(startStatic(dist(), { base, policy: `${STRICT_POLICY}; worker-src 'self' blob:` }))
    await winBoth(page)
  })
})

test.describe('server rendering', () => {
  const dist = () => installed('vite8/ssr/dist')

  test.beforeAll(async () => {
    // Only Vue's development build reports every mismatch.
    const build = 'NODE_ENV=development vite build ssr --config vite.config.js'
    await inHost(`${build} && ${build} --ssr render.js --outDir server`)
    expect(await inHost('node ssr/server/render.js ssr/dist/index.html')).toBe('')
  })

  test('hydrates with no warning', async ({ page, open }) => {
    await open(startStatic(dist()))
    await winBoth(page)
  })

  test('recovers when a strict policy blocks its style attributes', async ({ page, open, tolerated }) => {
    tolerated.push(BLOB_WORKER_REFUSED, /inline style/)
    await open(startStatic(dist(), { policy: STRICT_POLICY }))
    await expect(page.locator(`${SUDOKU} [role=grid]`)).toHaveCSS('--pw-n', '4')
    await expect(page.locator(`${SLIDING} [role=grid]`)).toHaveCSS('--pw-cols', '3')
    await winBoth(page)
  })
})

test('the resolver imports the widgets and their styles', async ({ page, open }) => {
  await inHost('vite build resolver')
  await open(startStatic(installed('vite8/resolver/dist')))
  await expect(page.locator(SUDOKU)).toHaveCSS('max-width', '720px')
  await expect(page.locator('#leaderboard[data-puzzle]')).toBeVisible()
  await winBoth(page)
})

test('props, events, slots and elements are typed', async () => {
  await inHost('vue-tsc -p types')
})

test('every entry is typed under `moduleResolution: "node"`', async () => {
  await inHost('vue-tsc -p types/tsconfig.node10.json')
})
