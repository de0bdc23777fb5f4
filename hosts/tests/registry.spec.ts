import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { copyHost, documented, readChangelog, readManifest } from './support/install.js'
import { slideIntoOrder, winBoth } from './support/play.js'
import { loginLine, signUp, startRegistry, startWrongRegistry } from './support/registry.js'
import { startScript, startStatic, type Server } from './support/servers.js'
import { installed } from './support/setup.js'
import { CHECKOUT, environmentIn, run } from './support/shell.js'
import { expect, test } from './support/test.js'

// One registry's story, from empty to installed.
test.describe.configure({ mode: 'serial' })

const NAMES = ['core', 'vue', 'server']
const { version } = readManifest(CHECKOUT)
const inCopy = (...path: string[]) => installed('publisher', ...path)
const inApp = (...path: string[]) => installed('from-registry', ...path)

let registry: Server
let wrongRegistry: Awaited<ReturnType<typeof startWrongRegistry>>
let lead: string

/** Other tests are using the checkout's build. So this copy comes built, and its `build` only leaves a mark. */
function copyCheckout(): void {
  for (const path of ['CHANGELOG.md', 'scripts', 'packages']) {
    const filter = (source: string) => !/^packages\/\w+\/src$/.test(source.replace(CHECKOUT, ''))
    cpSync(join(CHECKOUT, path), inCopy(path), { recursive: true, filter })
  }
  const scripts = { ...readManifest(CHECKOUT).scripts, build: 'touch built' }
  writeFileSync(inCopy('package.json'), JSON.stringify({ type: 'module', scripts }))
}

/** Runs the manual's command as a user whose npmrc sends everything, and our scope too, to the wrong registry. */
function publish(options: string, login = loginLine(registry, lead)): Promise<string> {
  const { url } = wrongRegistry
  const settings = `registry=${url}\n@puzzle-widgets:registry=${url}\nupdate-notifier=false\n`
  writeFileSync(inCopy('user.npmrc'), settings + loginLine(wrongRegistry, 'any') + login)
  rmSync(inCopy('built'), { force: true })
  const inherited = Object.entries(environmentIn(inCopy())).filter(([name]) => !/^npm_config_/i.test(name))
  const env = { ...Object.fromEntries(inherited), npm_config_userconfig: inCopy('user.npmrc') }
  const command = documented('npx pnpm@10 release:publish').replace('npx pnpm@10', 'pnpm')
  return run(inCopy(), command.replace('--registry URL', options), env)
}

const lookUp = (name: string) =>
  fetch(`${registry.url}@puzzle-widgets/${name}`, { headers: { Authorization: `Bearer ${lead}` } })

async function published(): Promise<string[]> {
  const answers = await Promise.all(NAMES.map(lookUp))
  return NAMES.filter((_, index) => answers[index].ok)
}

test.beforeAll(async () => {
  copyCheckout()
  wrongRegistry = await startWrongRegistry()
  registry = await startRegistry(installed('registry'))
  lead = await signUp(registry, 'lead')
})

test.afterEach(() => expect(wrongRegistry.requests).toEqual([]))

test.afterAll(() => {
  wrongRegistry?.stop()
  registry?.stop()
})

test('publishing stops before the build unless a registry is named', async () => {
  for (const options of ['', '--registry', '--registry ""', '--registry company', registry.url]) {
    await expect(publish(options)).rejects.toThrow('Name the registry to publish to')
    expect(existsSync(inCopy('built'))).toBe(false)
  }
})

test('it stops before the build without a login, with an expired one, or if nothing answers', async () => {
  const gone = await startWrongRegistry()
  gone.stop()
  for (const [{ url }, login, message] of [
    [registry, '', `First run: npm login --registry ${registry.url}`],
    [registry, loginLine(registry, 'expired'), 'You are not logged in'],
    [gone, loginLine(gone, 'any'), /Cannot look up .*\n.*ECONNREFUSED/],
  ] as const) {
    await expect(publish(`--registry ${url}`, login)).rejects.toThrow(message)
    expect(existsSync(inCopy('built'))).toBe(false)
  }
})

test('a run that fails half way says how to go on', async () => {
  const intern = loginLine(registry, await signUp(registry, 'intern'))
  await expect(publish(`--registry ${registry.url}`, intern)).rejects.toThrow(
    /vue@\S+ was not published.*\nRepeat this command/,
  )
  expect(existsSync(inCopy('built'))).toBe(true)
  expect(await published()).toEqual(['core'])
})

test('other code under a version that is already there publishes nothing', async () => {
  const script = 'packages/core/dist/index.js'
  appendFileSync(inCopy(script), '// Changed.\n')
  await expect(publish(`--registry ${registry.url}`)).rejects.toThrow(`core@${version}, with other contents`)
  expect(await published()).toEqual(['core'])
  cpSync(join(CHECKOUT, script), inCopy(script))
})

test('the same code publishes what is missing, and after that has nothing to do', async () => {
  expect(await publish(`--registry ${registry.url}`)).toContain(`core@${version} is already there`)
  for (const name of NAMES) {
    const { readme } = await (await lookUp(name)).json()
    expect(readme).toBe(readFileSync(join(CHECKOUT, 'packages', name, 'README.md'), 'utf8'))
  }
  expect((await publish(`--registry ${registry.url}`)).match(/is already there/g)).toHaveLength(3)
})

test('an app installs the widgets by name, with their notices, and plays', async ({ page, open }) => {
  copyHost('vite8', inApp())
  appendFileSync(inApp('.npmrc'), loginLine(registry, lead))
  await run(inApp(), documented('npm config set').replace('URL', registry.url))
  await run(inApp(), documented('npm install @puzzle-widgets/vue'))

  const widgets = inApp('node_modules/@puzzle-widgets/vue')
  expect(readChangelog(widgets)).toBe(readChangelog(CHECKOUT))
  const lucide = readFileSync(join(CHECKOUT, 'packages/vue/node_modules/lucide/LICENSE'), 'utf8').trim()
  for (const folder of ['dist', 'dist/elements']) {
    expect(readFileSync(join(widgets, folder, 'THIRD-PARTY-LICENSES.md'), 'utf8')).toContain(lucide)
  }

  await run(inApp(), 'vite build plain --config vite.config.js')
  await open(startStatic(inApp('plain/dist')))
  await winBoth(page)
})

test('it installs the server by name, and two players race through it', async ({ page, context }) => {
  await run(inApp(), 'npm install @puzzle-widgets/server && vite build race --config vite.config.js')
  const site = await startStatic(inApp('race/dist'))
  const flags = ['--guests', '--port', '0', '--origin', new URL(site.url).origin]
  const server = await startScript(inApp(), 'node_modules/.bin/puzzle-widgets-server', ...flags)
  const rival = await context.newPage()
  try {
    for (const [name, player] of Object.entries({ Ann: page, Bob: rival })) {
      await player.goto(`${site.url}?${new URLSearchParams({ server: server.url, userName: name })}`)
    }
    for (const player of [page, rival]) await expect(player.getByRole('listitem')).toHaveCount(2)
    for (const player of [page, rival]) await player.locator('[data-action=ready]').click()
    for (const player of [page, rival]) await player.waitForSelector('[data-state=playing]')
    await slideIntoOrder(page)
    await slideIntoOrder(rival)
    await expect(rival.locator('[data-place] bdi')).toHaveText(['Ann', 'Bob (you)'])
  } finally {
    await context.close()
    server.stop()
    site.stop()
  }
})
