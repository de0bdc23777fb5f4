import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { cssVariables, serverFlags } from './hooks.js'
import { surface } from './surface.js'

const folder = new URL('..', import.meta.url)
const page = (name) => readFileSync(new URL(`${name}.md`, folder), 'utf8')
const manual = readdirSync(folder)
  .filter((file) => file.endsWith('.md'))
  .map((file) => page(file.slice(0, -3)))
  .join('\n')

/** Where each component's reference is, as `page#heading`. */
const REFERENCES = {
  PuzzleGame: ['widgets#Every game', 'widgets#PuzzleGame'],
  SudokuWidget: ['widgets#Every game', 'widgets#SudokuWidget'],
  SlidingPuzzleWidget: ['widgets#Every game', 'widgets#SlidingPuzzleWidget'],
  SudokuSolver: ['widgets#SudokuSolver'],
  PuzzleButton: ['widgets#PuzzleButton'],
  PuzzleLauncher: ['daily#PuzzleLauncher'],
  PuzzleHub: ['daily#PuzzleHub'],
  PuzzleLeaderboard: ['backends#PuzzleLeaderboard'],
  SudokuRoot: ['parts#SudokuRoot'],
  SudokuKeypad: ['parts#SudokuKeypad'],
  SudokuSettings: ['parts#SudokuSettings'],
  SudokuBoard: ['parts#SudokuBoard'],
  SlidingBoard: ['parts#SlidingBoard'],
  PuzzleGrid: ['kit#PuzzleGrid'],
  HelpPanel: ['kit#HelpPanel'],
  HelpExample: ['kit#HelpExample'],
  GuidedGame: ['kit#GuidedGame'],
  PuzzleRecords: ['storage#PuzzleRecords'],
  PuzzleRace: ['race#Both cards', 'race#PuzzleRace'],
  TeamLeaderboard: ['race#Both cards', 'race#TeamLeaderboard'],
}

function section(address) {
  const [name, heading] = address.split('#')
  return page(name)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`))
}

/** The names in the first column of the tables whose first heading is `kind`. */
function listed(text, kind) {
  const tables = text.split('\n\n').filter((block) => new RegExp(`^\\| ${kind} +\\|`).test(block))
  const cells = tables.flatMap((table) => table.split('\n').map((row) => row.split('|')[1] ?? ''))
  return [...cells.join().matchAll(/`(?:v-model:)?([\w-]+)/g)].map(([, name]) => name).sort()
}

const kebab = (name) => name.replace(/(?<!^)[A-Z]/g, '-$&').toLowerCase()

describe.each(surface.filter(({ component, entry }) => component && !entry.endsWith('/presets')))(
  '$name',
  ({ name, component }) => {
    const text = REFERENCES[name].map(section).join('\n\n')
    const names = (symbols) => symbols.map((symbol) => symbol.name)

    it('has exactly the props, events, slots and methods of its reference', () => {
      const events = names(component.events).filter((event) => !event.startsWith('onUpdate:'))
      expect(listed(text, 'Prop')).toEqual(names(component.props).map(kebab).sort())
      expect(listed(text, 'Event')).toEqual(events.map((event) => kebab(event.slice(2))).sort())
      expect(listed(text, 'Slot')).toEqual(names(component.slots).sort())
      expect([...listed(text, 'Method'), ...listed(text, 'State')].sort()).toEqual(
        names(component.methods).sort(),
      )
    })
  },
)

it('names every exported value, error code, CSS variable and flag', () => {
  const codes = surface.find(({ name }) => name === 'PuzzleErrorCode').lines[0].match(/[a-z-]+/g)
  const values = surface.filter(({ isValue }) => isValue).map(({ name }) => name)
  const missing = [...values, ...codes, ...cssVariables, ...serverFlags].filter(
    (name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(manual),
  )
  expect(missing).toEqual([])
})
