// What the card does for any game. A game joins by its entry in the list, and its `testing/driver.ts`.
import { createSession, dailyPuzzle } from '@puzzle-widgets/core'
import { beforeEach, describe, vi } from 'vitest'
import { LANGUAGES } from '../i18n/locale.js'
import { fastForward, freezeTime, runFor, setTabHidden } from '../testing/clock.js'
import { LISTED_GAMES, openGame } from '../testing/every-game.js'
import { BARE_LAMPS, LAMPS } from '../testing/lamps/index.js'
import { eventually, expect, isSweep, test } from '../testing/test.js'

const MINUTE = 60_000
/** No hint has more stages. */
const MOST_PRESSES = 4
/** No driver's puzzle takes more. */
const MOST_HINTS = 20
const TRANSLATED = Object.keys(LANGUAGES).filter((locale) => locale !== 'en')

/** The button of each feature that all games may have. */
const ACTIONS = {
  hints: 'hint',
  reveal: 'reveal',
  daily: 'daily',
  opponent: 'opponent',
  records: 'records',
  share: 'share',
  help: 'help',
  fullscreen: 'fullscreen',
}

/** Those that a game has the means for, in its definition or as features of its own. */
function featuresOf({ movesToWin, playBot, format }, { Help, features = [] }) {
  const means = {
    hints: movesToWin,
    reveal: movesToWin,
    opponent: playBot ?? movesToWin,
    share: format,
    help: Help,
  }
  return Object.keys(ACTIONS).filter(
    (name) => !(name in means) || means[name] || features.some((own) => own.name === name),
  )
}

/** All that a card shows or says, but for the names of keys. */
function textsIn({ root }): string[] {
  return [root.element, ...root.locator('*').all()]
    .filter((element) => !element.closest('kbd, style'))
    .flatMap((element) => [
      ...['aria-label', 'aria-description', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
    ])
    .filter(Boolean)
}

/** A language in Latin letters may share a word with English, but not a phrase. Any other shares no word. */
function englishIn(texts: string[], english: string[], locale: string): string[] {
  if (new Intl.Locale(locale).maximize().script === 'Latn')
    return texts.filter((text) => english.includes(text) && /[a-z]{2} [a-z]{2}/.test(text))
  const keyNames = /\b(Alt|Cmd|Ctrl|Enter|Esc|Mac|Shift|Tab)\b/g
  return texts.filter((text) => /[A-Za-z][a-z]{2}/.test(text.replace(keyNames, '')))
}

beforeEach(() => freezeTime())

for (const game of [...LISTED_GAMES, LAMPS, BARE_LAMPS]) {
  const { name, load } = game.entry
  const { definition, puzzle, keys } = game.driver
  const features = featuresOf(definition, (await load()).default)
  const open = (host, props = {}) => openGame(host, game, props)
  const openNew = async (host, props = {}) => (await open(host, { puzzle: undefined, ...props })).card

  /** A test of a feature, for the games that have it. */
  const testOf = (feature, title, run) => features.includes(feature) && test(title, run)

  /** As a backend would, from what it was posted. */
  function replayed(event) {
    const { puzzle, log } = JSON.parse(JSON.stringify(event))
    return createSession(definition.rules, puzzle, { log })
  }

  describe(name, () => {
    test('it starts with no props but its name, and a seed gives the definition’s puzzle', async ({
      host,
    }) => {
      const card = await openNew(host)
      await card.expectState('ready')
      await expect(card.root).toHaveAttribute('data-puzzle', name)

      const generated = definition.generate({ seed: 'one' })
      const { rows, cols } = definition.category(generated)
      await open(host, { puzzle: generated, store: false })
      const board = card.cellNames()
      await expect(card.root.getByRole('grid').getByRole('row')).toHaveCount(rows)
      expect(new Set(board).size, 'cells with a name of their own').toBe(rows * cols)
      await openNew(host, { seed: 'one', store: false })
      await card.expectCellNames(board)
    })

    test('the `size` prop and the level panel give other boards, after asking', async ({ host }) => {
      const { size, difficulty } = definition.settings
      const [smallest] = size.offered
      const other = size.offered.find((side) => side !== smallest)
      const card = await openNew(host, { size: smallest })
      await expect(card.cells).toHaveCount(smallest ** 2)

      const { start } = await open(host)
      await start()
      await card.click('level')
      await card.choose(`${other}×${other}`, ...(difficulty ? ['Easy'] : []))
      await card.click('confirm')
      await card.expectState('ready')
      await expect(card.cells).toHaveCount(other ** 2)
    })

    test('a win is told once in each event, with a log that proves it', async ({ host }) => {
      const { card, start, finish } = await open(host, { userId: 7 })
      expect(host.events('start')).toEqual([])
      await start()
      await card.expectState('playing')
      expect(host.events('end')).toEqual([])
      await runFor(3000)
      await finish()
      await expect(card.panel).toHaveAccessibleName('Solved!')
      await expect(card.figure('Time')).toContainText('00:03')
      await expect(card.status).toContainText('Solved in 00:03')

      const played = { game: name, puzzle: definition.parsePuzzle(puzzle) }
      expect(host.events('start')).toMatchObject([played])
      const statuses = host.events('move').map(({ status }) => status)
      expect(statuses.join()).toMatch(/^(playing,)+won$/)
      expect(host.events('complete')).toMatchObject([
        { ...played, elapsed: 3000, moves: statuses.length, mistakes: 0, hints: 0, assisted: false },
      ])
      const [won] = host.events('complete')
      expect(host.events('end')).toEqual([{ ...won, outcome: 'won', userId: 7 }])
      expect([replayed(won).status, replayed(won).elapsed()]).toEqual(['won', 3000])

      await host.reload()
      await card.expectState('won')
      expect(host.events('end')).toEqual([])
    })

    test('undo and redo go back and forth, and a reload keeps them, the board and the clock', async ({
      host,
    }) => {
      const { card, start, finish } = await open(host)
      const before = card.cellNames()
      await expect(card.button('undo')).toBeDisabled()
      await start()
      const after = card.cellNames()
      expect(after).not.toEqual(before)
      await runFor(7000)

      await host.reload()
      await card.expectState('playing')
      await card.expectCellNames(after)
      await expect(card.timer).toHaveText('00:07')
      await card.click('undo')
      await card.expectCellNames(before)

      await host.reload()
      await card.expectCellNames(before)
      await card.click('redo')
      await card.expectCellNames(after)
      await expect(card.button('redo')).toBeDisabled()
      await finish()
      expect(host.events('complete')).toMatchObject([{ elapsed: 7000, assisted: false }])
    })

    test('keys move, undo, redo and pause, and none reaches a paused game', async ({ host }) => {
      const { card } = await open(host)
      const before = card.cellNames()
      await card.focusBoard()
      await card.press(...keys[0])
      const after = card.cellNames()
      expect(after).not.toEqual(before)
      await card.press('Control+z')
      await card.expectCellNames(before)
      await card.press('Control+y')
      await card.expectCellNames(after)

      for (const state of ['paused', 'playing', 'paused']) {
        await card.press('p')
        await card.expectState(state)
      }
      await card.press(...keys[1], 'Delete', 'Control+z')
      await card.click('menu', 'close', 'resume')
      await card.expectState('playing')
      await card.expectCellNames(after)
      await card.expectFocusInside()

      await card.focusBoard()
      await card.press(...keys[1])
      await card.expectState('won')
    })

    test('only time spent playing counts', async ({ host }) => {
      const { card, start, finish } = await open(host)
      await fastForward(MINUTE)
      await start()
      await runFor(2000)
      await expect(card.timer).toHaveText('00:02')

      await card.click('pause')
      await fastForward(MINUTE)
      await card.click('resume')
      await setTabHidden(true)
      await fastForward(MINUTE)
      await setTabHidden(false)
      vi.setSystemTime(new Date('2020-01-01'))
      await runFor(1000)
      await expect(card.timer).toHaveText('00:03')

      // A busy page misses its ticks, but the time has still passed.
      await fastForward(MINUTE)
      await expect(card.timer).toHaveText('01:03')
      await finish()
      await fastForward(MINUTE)
      await expect(card.timer).toHaveText('01:03')
      expect(host.events('complete')).toMatchObject([{ elapsed: 63_000 }])
    })

    test('the daily puzzle is the same for everybody on a local date', async ({ host }) => {
      vi.stubEnv('TZ', 'Asia/Shanghai')
      const boardAt = async (time, props) => {
        vi.setSystemTime(time)
        return (await openNew(host, { daily: true, ...props })).cellNames()
      }
      const morning = await boardAt('2030-01-15T00:10:00+08:00', { userId: 'ann' })
      expect(await boardAt('2030-01-15T23:50:00+08:00', { userId: 'bo', seed: 7 })).toEqual(morning)

      const card = await openNew(host, { userId: 'cy' })
      await card.click('menu', 'daily')
      await expect(card.button('level')).toContainText('Daily')
      await card.expectCellNames(morning)
      const forBackend = await openNew(host, { puzzle: dailyPuzzle(definition, '2030-01-15') })
      expect(forBackend.cellNames()).toEqual(morning)
      expect(await boardAt('2030-01-16T00:10:00+08:00', { userId: 'ann' })).not.toEqual(morning)
    })

    test('a launcher opens it with the focus on its board', async ({ host }) => {
      await host.open({ is: 'PuzzleLauncher', game: game.entry, daily: true })
      await host.root().locator('[data-action=launch]').click()
      await eventually(() => expect(document.activeElement.getAttribute('role')).toBe('gridcell'))
    })

    test('a win reaches the records, under the game’s title and size', async ({ host }) => {
      const { card, start, finish } = await open(host, { userName: 'Ann' })
      await start()
      await runFor(5000)
      await finish()
      await expect(card.panel).toContainText('New best time!')
      const { rows, cols } = definition.category(definition.parsePuzzle(puzzle))
      expect(await host.storedWins()).toMatchObject([{ value: { game: name, rows, cols, elapsed: 5000 } }])

      await host.reload()
      await card.click('menu', 'records')
      await expect(card.figure('Won')).toHaveText('1')
      await expect(card.panel).toContainText(
        `${card.root.element.getAttribute('aria-label')} ${rows}×${cols}`,
      )
      await expect(card.root.getByRole('list', { name: 'Leaderboard' })).toHaveText(/Ann.*00:05/)
    })

    test('a won game replays step by step, takes no input meanwhile, and stays won', async ({ host }) => {
      const { card, start, finish } = await open(host)
      const boards = [card.cellNames()]
      for (const move of [start, finish]) {
        await move()
        boards.push(card.cellNames())
        await runFor(1000)
      }
      const moves = host.events('move').length
      await card.click('replay')
      await card.expectCellNames(boards[0])
      await card.click('next')
      await card.focusBoard()
      await card.press(...keys[1], 'h', 'Control+z')
      await card.expectCellNames(boards[1])
      await card.click('stop')
      await card.expectCellNames(boards[2])
      await card.expectState('won')
      expect([host.events('move').length, host.events('end').length]).toEqual([moves, 1])
    })

    testOf('hints', 'hints lead to a win, by button and by key, and are counted', async ({ host }) => {
      const { card } = await open(host)
      let hints = 0
      for (; hints < MOST_HINTS && host.events('complete').length === 0; hints++) {
        const made = host.events('move').length
        for (let presses = 0; presses < MOST_PRESSES && host.events('move').length === made; presses++) {
          await (hints % 2 ? card.press('h') : card.click('hint'))
          await runFor(0)
        }
        expect(host.events('move').length).toBeGreaterThan(made)
      }
      await card.expectState('won')
      expect(hints).toBeGreaterThan(1)
      await expect(card.figure('Hints')).toHaveText(String(hints))
      expect(host.events('complete')).toMatchObject([{ hints, assisted: true }])
    })

    testOf('reveal', 'a shown solution ends the game once, and is no win', async ({ host }) => {
      const { card, start, win } = await open(host)
      await win()
      const solved = card.cellNames()
      await card.click('menu', 'restart')
      await start()
      await card.click('menu', 'more', 'reveal', 'confirm')
      await card.expectState('revealed')
      await runFor(5000)
      await card.expectCellNames(solved)
      expect(host.events('end').map((event) => [event.outcome, replayed(event).status])).toEqual([
        ['won', 'won'],
        ['revealed', 'revealed'],
      ])
      expect(host.events('complete')).toHaveLength(1)
      await host.reload()
      await card.expectState('revealed')
      expect(host.events('end')).toEqual([])
    })

    testOf('opponent', 'the result says whether the bot won, and by how much', async ({ host }) => {
      const { card, start, finish, win } = await open(host, { opponent: true })
      const verdict = card.panel.locator('[data-verdict]')
      const seconds = () => Number(verdict.text.match(/[\d.]+/)[0])
      const planned = () => expect(card.root.locator('[data-opponent]:not([aria-busy])')).toBePresent()
      await planned()
      await win()
      await expect(verdict).toHaveText(/^You beat the bot by \d+\.\d s\.$/)
      await expect(card.status).toContainText('You beat the bot')
      const botSeconds = seconds()

      await card.click('menu', 'restart')
      await planned()
      await start()
      await fastForward(55_000)
      await finish()
      await expect(verdict).toHaveText(/^The bot won by/)
      expect(seconds()).toBeCloseTo(55 - botSeconds, 0)
    })

    testOf('share', 'a link opens the puzzle as it began', async ({ host }) => {
      const shareUrl = (shared) => `https://example.com/?${new URLSearchParams(shared)}`
      const { card, start } = await open(host, { shareUrl })
      const board = card.cellNames()
      await start()
      await card.click('menu', 'more', 'share')
      await card.panel.locator('[data-action=copy-link], [data-action=copy]').click()
      await expect(card.status).toHaveText('Copied.')

      const { searchParams } = new URL(await navigator.clipboard.readText())
      expect(searchParams.get('game')).toBe(name)
      await open(host, { puzzle: searchParams.get('puzzle'), userId: 'bo' })
      await card.expectCellNames(board)
    })

    testOf(
      'help',
      'a first visit offers any guided game, a key opens the help, and Escape closes it',
      async ({ host }) => {
        const { card } = await open(host)
        const { default: view } = await game.entry.load()
        await expect(card.button('tour')).toHaveCount(view.hasGuidedGame ? 1 : 0)
        await card.focusBoard()
        await card.press('?')
        await expect(card.panel).toBePresent()
        await card.press('Escape')
        await expect(card.panel).toHaveCount(0)
        await expect(card.button('tour')).toHaveCount(0)
      },
    )

    test('each feature that it has is one button, which goes when the host turns it off', async ({
      host,
    }) => {
      const { card } = await open(host)
      const all = await card.allActions()
      expect(Object.keys(ACTIONS).filter((one) => all.includes(ACTIONS[one]))).toEqual(features)
      for (const feature of features) {
        await host.setProps({ features: { [feature]: false } })
        const left = await card.allActions()
        const gone = all.filter((action) => !left.includes(action) && action !== 'tour')
        expect(gone, feature).toEqual([ACTIONS[feature]])
      }
      await host.setProps({ features: { clock: false } })
      await expect(card.timer).toHaveCount(0)
    })

    test('each bad prop is shown and emitted, and the card recovers when it is put right', async ({
      host,
    }) => {
      const card = await openNew(host, { store: false })
      const wrongSettings = Object.keys(definition.settings).map((setting) => ({ [setting]: 1000 }))
      const wrongOptions = [
        ...wrongSettings,
        { seed: {} },
        { theme: 'sepia' },
        { locale: 5 },
        { opponent: 'grandmaster' },
        { features: { print: 'no' } },
        { choices: { size: [] } },
        { choices: { size: [1] } },
        { choices: 'easy' },
      ]
      for (const [index, props] of [...wrongOptions, { puzzle: 42 }, { puzzle: 'no puzzle' }].entries()) {
        const [prop] = Object.keys(props)
        await host.setProps(props)
        await card.expectState('error')
        await expect(card.alert).toHaveText(prop === 'puzzle' ? /\w+ \w+/ : new RegExp(prop))
        expect(host.events('error').slice(index), JSON.stringify(props)).toMatchObject([
          { code: prop === 'puzzle' ? expect.any(String) : 'invalid-option' },
        ])
        await card.click('level')
        await expect(card.panel).toHaveCount(1)
        await card.click('close')

        await host.setProps({ [prop]: undefined })
        await card.expectState('ready')
        await expect(card.alert).not.toBePresent()
      }
    })

    test('the template ref tells the state, and does what the toolbar does', async ({ host }) => {
      let widget
      const { card, start } = await open(host, { ref: (instance) => (widget = instance) })
      const state = () => [widget.status, widget.progress, widget.canUndo, widget.canRedo]
      expect([...state(), widget.canHint]).toEqual(['ready', 0, false, false, features.includes('hints')])
      await host.field.focus()
      widget.focus()
      await card.expectFocusInside()

      await start()
      expect(state()).toEqual(['playing', expect.toSatisfy((done) => done > 0 && done < 100), true, false])
      expect([widget.undo(), widget.undo(), ...state()]).toEqual([true, false, 'playing', 0, false, true])
      expect([widget.redo(), widget.redo()]).toEqual([true, false])
      widget.askNewGame()
      await expect(card.panel).toHaveAccessibleName('Leave this game?')
      await card.click('cancel')

      const size = definition.settings.size.offered[1]
      await widget.newGame({ size })
      await card.expectState('ready')
      await expect(card.cells).toHaveCount(size ** 2)
    })

    test('no English is left in any of its languages', async ({ host }) => {
      const locales = LISTED_GAMES.includes(game) && isSweep() ? TRANSLATED : ['ru']
      const { card, start, finish } = await open(host, { opponent: features.includes('opponent') })
      const left = new Set()
      async function readIn(locale) {
        await host.setProps({ locale })
        await expect(card.root).toHaveAttribute('lang', locale)
        return textsIn(card)
      }
      async function readInEach(shown) {
        await expect(shown).toBePresent()
        const english = await readIn('en')
        for (const locale of locales)
          for (const text of englishIn(await readIn(locale), english, locale)) left.add(`${locale}: ${text}`)
      }

      await readInEach(card.board)
      // A move is announced once, in the language of that moment.
      await readIn('ru')
      await start()
      await card.click('level')
      await readInEach(card.panel)
      await card.click('menu')
      await readInEach(card.button('settings'))
      if (card.actions().includes('more')) {
        await card.click('more')
        await readInEach(card.button('back'))
      }
      await card.click('close')
      const actions = await card.allActions()
      for (const way of [['settings'], ['more', 'share'], ['help']]) {
        if (!actions.includes(way.at(-1))) continue
        await card.click('menu', ...way)
        await expect(card.root.locator('.pw-menu')).toHaveCount(0)
        await readInEach(card.panel)
        await card.click('close')
      }
      await finish()
      await readInEach(card.button('replay'))
      await card.click('menu', 'records')
      await readInEach(card.button('backup'))
      if (features.includes('hints')) {
        await card.click('menu', 'restart', 'hint')
        await readInEach(card.status)
      }
      expect([...left]).toEqual([])
    })
  })
}
