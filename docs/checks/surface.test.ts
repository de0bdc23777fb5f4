import { expect, it } from 'vitest'
import { actions, cssVariables, domHooks, elementTags, isRendered, serverFlags } from './hooks.js'
import { surface } from './surface.js'

const block = (title, lines) => [title, ...lines.map((line) => `  ${line}`)].join('\n')

// A released line may gain options, but must never go. `vitest -u` in docs/ records an addition.
it('keeps the public surface', async () => {
  const blocks = [
    ...surface.map(({ entry, name, lines }) => block(`${entry} ${name}`, lines)).sort(),
    block('Custom elements', elementTags),
    block('CSS variables', cssVariables),
    block('DOM hooks', [...domHooks, ...actions.map((action) => `data-action="${action}"`)]),
    block('puzzle-widgets-server', serverFlags),
  ]
  await expect(`${blocks.join('\n')}\n`).toMatchFileSnapshot('public-surface.txt')
})

it('renders every DOM hook that the manual promises', () => {
  const promised = [...domHooks, ...actions.map((action) => `action="${action}"`)]
  expect(promised.filter((hook) => !isRendered(hook))).toEqual([])
})
