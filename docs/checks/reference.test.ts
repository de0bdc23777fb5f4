import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { docs, pages } from '../.vitepress/pages.js'
import { cssVariables, serverFlags } from './hooks.js'
import { surface } from './surface.js'

const page = (name) => readFileSync(join(docs, `${name}.md`), 'utf8')
const usersManual = pages
  .filter((file) => !file.startsWith(join(docs, 'maintainers')))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n')

const CARD = 'widgets#Every card'
const GAME = [CARD, 'widgets#Every game']

/** Where each component's reference is, as `page#heading`. */
const REFERENCES = {
  PuzzleGame: [...GAME, 'widgets#PuzzleGame'],
  SudokuWidget: [...GAME, 'games/sudoku#SudokuWidget'],
  SlidingPuzzleWidget: [...GAME, 'games/sliding#SlidingPuzzleWidget'],
  SudokuSolver: [CARD, 'solver#SudokuSolver'],
  PuzzleButton: ['widgets#PuzzleButton'],
  PuzzleLauncher: [CARD, 'daily#PuzzleLauncher'],
  PuzzleHub: [CARD, 'daily#PuzzleHub'],
  PuzzleLeaderboard: [CARD, 'backends#PuzzleLeaderboard'],
  SudokuRoot: ['parts#SudokuRoot'],
  SudokuKeypad: ['parts#SudokuKeypad and SudokuSettings'],
  SudokuSettings: ['parts#SudokuKeypad and SudokuSettings'],
  SudokuBoard: ['parts#Both boards', 'parts#SudokuBoard'],
  SlidingBoard: ['parts#Both boards', 'parts#SlidingBoard'],
  PuzzleGrid: ['kit#PuzzleGrid'],
  HelpPanel: ['kit#HelpPanel'],
  HelpExample: ['kit#HelpExample'],
  GuidedGame: ['kit#GuidedGame'],
  PuzzleRecords: [CARD, 'storage#PuzzleRecords'],
  PuzzleRace: [CARD, 'race#Both cards', 'race#PuzzleRace'],
  TeamLeaderboard: [CARD, 'race#Both cards', 'race#TeamLeaderboard'],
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
    (name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(usersManual),
  )
  expect(missing).toEqual([])
})
