import { winBoth } from './support/play.js'
import { startStatic, startVite } from './support/servers.js'
import { installed } from './support/setup.js'
import { run } from './support/shell.js'
import { expect, test } from './support/test.js'

test('the dev server, with the oldest Vue and Pinia', async ({ page, open }) => {
  await open(startVite(installed('vite6')))
  await winBoth(page)
  await expect(page.locator('#results')).toHaveText('2')
})

test('a build for es2015', async ({ page, open }) => {
  expect(await run(installed('vite6'), 'vite build --logLevel warn')).toBe('')
  await open(startStatic(installed('vite6/dist')))
  await winBoth(page)
})

for (const resolution of ['bundler', 'node']) {
  test(`props, slots, composables and the store are typed in Vue 3.4, under ${resolution} resolution`, async () => {
    await run(installed('vite6'), `vue-tsc --moduleResolution ${resolution}`)
  })
}
