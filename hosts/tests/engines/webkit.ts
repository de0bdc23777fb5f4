// Playwright's WebKit is a build of its own. This drives the system's WebKitGTK, by W3C WebDriver.
import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { findOnPath } from '../../../playground/e2e/support/chromium.js'
import { PATIENCE_MS, WINDOW, type Engine } from './engine.js'

const KEY_CODES: Record<string, string | undefined> = {
  Enter: '\uE007',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
}

function programOf(name: string, debianPackage: string): string {
  const path = findOnPath(name)
  if (!path) throw new Error(`${name} was not found. On Debian, install ${debianPackage}.`)
  return path
}

async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** WebKitGTK has no headless mode, so its driver gets a screen of its own. */
async function startDriver() {
  const [xvfb, webDriver] = [programOf('Xvfb', 'xvfb'), programOf('WebKitWebDriver', 'webkit2gtk-driver')]
  const screen = spawn(xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [display] = await once(screen.stdout, 'data')
  const port = await freePort()
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}` }
  const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: 'ignore' })
  return { url: `http://127.0.0.1:${port}`, stop: () => [driver, screen].forEach((child) => child.kill()) }
}

async function send<Value>(url: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
  const response = await fetch(url, { method, body: JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebKit refused ${url}: ${JSON.stringify(value)}`)
  return value
}

async function openSession(driverUrl: string) {
  await expect(() => send(`${driverUrl}/status`)).toPass({ timeout: PATIENCE_MS })
  const { sessionId, capabilities } = await send<{
    sessionId: string
    capabilities: { browserVersion: string }
  }>(`${driverUrl}/session`, { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } } })
  const session = `${driverUrl}/session/${sessionId}`
  await send(`${session}/window/rect`, WINDOW)
  return { session, version: `WebKitGTK ${capabilities.browserVersion}` }
}

export async function startWebKit(): Promise<Engine> {
  const driver = await startDriver()
  const { session, version } = await openSession(driver.url).catch((error) => {
    driver.stop()
    throw error
  })
  const act = (type: string, actions: object[]) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] })

  return {
    version,
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    mouse: (...steps) =>
      act(
        'pointer',
        steps.map((step) =>
          typeof step === 'string'
            ? { type: step === 'down' ? 'pointerDown' : 'pointerUp', button: 0 }
            : { type: 'pointerMove', duration: 0, x: Math.round(step.x), y: Math.round(step.y) },
        ),
      ),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] ?? key })),
      ),
    screenshot: async () => Buffer.from(await send<string>(`${session}/screenshot`), 'base64'),
    close: () => send(session, undefined, 'DELETE').finally(driver.stop),
  }
}
