import { expect, onTestFinished, test, vi } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { eventually } from './frame/widgets.oracle.js'
import { SlidingPuzzleWidget, SudokuSolver, SudokuWidget } from './index.js'

test('server-rendered widgets hydrate without a mismatch, on a page in another language too', async () => {
  const page = () => h('main', [h(SudokuWidget), h(SlidingPuzzleWidget), h(SudokuSolver)])
  document.body.innerHTML = await renderToString(createSSRApp(page))
  document.documentElement.lang = 'zh-CN'

  const app = createSSRApp(page)
  app.config.warnHandler = vi.fn()
  app.mount(document.body)
  onTestFinished(() => app.unmount())
  await eventually(() => expect(document.querySelectorAll('[data-state=ready][lang=zh-CN]')).toHaveLength(2))
  expect(app.config.warnHandler).not.toHaveBeenCalled()
})
