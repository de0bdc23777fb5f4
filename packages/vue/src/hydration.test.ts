import { expect, onTestFinished, test, vi } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { PuzzleHub, PuzzleLauncher, SlidingPuzzleWidget, SudokuSolver, SudokuWidget } from './index.js'
import { eventually } from './testing/mount.js'

/** Mounts the app on the server's HTML, and gives the spy that receives Vue's warnings. */
function hydrate(app) {
  app.config.warnHandler = vi.fn()
  app.mount(document.body)
  onTestFinished(() => app.unmount())
  return app.config.warnHandler
}

test('server-rendered widgets hydrate without a mismatch, on a page in another language too', async () => {
  const page = () => h('main', [h(SudokuWidget), h(SlidingPuzzleWidget), h(SudokuSolver)])
  document.body.innerHTML = await renderToString(createSSRApp(page))
  document.documentElement.lang = 'zh-CN'

  const warnings = hydrate(createSSRApp(page))
  await eventually(() => expect(document.querySelectorAll('[data-state=ready][lang=zh-CN]')).toHaveLength(2))
  expect(warnings).not.toHaveBeenCalled()
})

test.each(['SudokuWidget', 'SlidingPuzzleWidget', 'SudokuSolver', 'PuzzleRecords', 'PuzzleHub'] as const)(
  '%s hydrates in the language that the server rendered, before the browser has loaded it',
  async (name) => {
    // Server and browser each get modules of their own, as they would in a host.
    async function freshApp() {
      vi.resetModules()
      return createSSRApp((await import('./index.js'))[name], { locale: 'zh-CN' })
    }
    document.body.innerHTML = await renderToString(await freshApp())
    const text = document.body.textContent
    expect(document.body.innerHTML).toMatch(/aria-label="\p{Script=Han}/u)

    const warnings = hydrate(await freshApp())
    expect(document.body.textContent).toBe(text)
    expect(warnings).not.toHaveBeenCalled()
  },
)

test('daily cards hydrate from a server that is a day behind', async () => {
  vi.useFakeTimers({ now: new Date('2030-01-15T23:00Z'), toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const dated = { daily: '2030-01-16', size: 4, store: false, locale: 'en' }
  const page = () =>
    h('main', [h(PuzzleHub, { store: false }), h(PuzzleLauncher, dated), h(SudokuWidget, dated)])
  vi.stubEnv('TZ', 'UTC')
  document.body.innerHTML = await renderToString(createSSRApp(page))

  vi.stubEnv('TZ', 'Asia/Shanghai')
  const warnings = hydrate(createSSRApp(page))
  await eventually(() => expect(document.querySelectorAll('[data-state=ready]')).toHaveLength(1))
  expect(warnings).not.toHaveBeenCalled()
})
