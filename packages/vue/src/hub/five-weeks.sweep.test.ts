// Two tabs stay open for five weeks. After each step, all that they show is held to a plain model.
import { dailyPuzzle, sudokuGame } from '@puzzle-widgets/core'
import { createPinia, disposePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { createApp } from 'vue'
import { PuzzleWidgets } from '../index.js'
import { usePuzzleRecords } from '../pinia.js'
import { Backend } from '../testing/backend.js'
import { Card } from '../testing/card.js'
import { fastForward, freezeTime, runFor } from '../testing/clock.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { eventually, expect, test } from '../testing/test.js'

const HOLIDAY = '2030-03-20'
const DAY = 86_400_000

const shift = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10)
const isRestDay = (date) => date === HOLIDAY || [0, 6].includes(new Date(date).getUTCDay())

/** What each user did on each date, and what follows from that. It shares no code with the product. */
class Model {
  today = '2030-03-04'
  user = 'ann'
  private readonly played = { ann: {}, bo: {} }

  note(date, state) {
    this.played[this.user][date] = { state, counts: state === 'won' && this.today <= shift(date, 7) }
  }

  stateOn = (date) => this.played[this.user][date]?.state ?? 'new'
  counts = (date) => !!this.played[this.user][date]?.counts
  countedDates = () => Object.keys(this.played[this.user]).filter(this.counts).sort()

  /** It walks back from today, or from tomorrow if that was won before a flight. */
  streak() {
    const start =
      this.counts(this.today) && this.counts(shift(this.today, 1)) ? shift(this.today, 1) : this.today
    let count = 0
    for (
      let date = start;
      this.counts(date) || isRestDay(date) || date === this.today;
      date = shift(date, -1)
    )
      count += Number(this.counts(date))
    return count
  }
}

async function openTab(host, store) {
  const page = host.newTab(store)
  Object.assign(page.defaults, { store, userId: 'ann', restDays: isRestDay })
  const daily = { daily: true, size: 4 }
  await page.open(
    { is: 'PuzzleHub', games: [{ game: 'sudoku', size: 4 }] },
    { is: 'PuzzleLauncher', ...daily },
    { is: 'SudokuWidget', ...daily },
    { is: 'PuzzleRecords' },
  )
  const pinia = createPinia()
  createApp({}).use(pinia).use(PuzzleWidgets, page.defaults)
  onTestFinished(() => disposePinia(pinia))
  const own = (name) => page.page.locator(`:scope > [data-puzzle=${name}]`)
  return {
    page,
    hub: new Card(own('hub')),
    launcher: new Card(own('launcher')),
    widget: new SudokuCard(own('sudoku')),
    records: new Card(own('records')),
    dialog: new SudokuCard(page.page.locator('dialog[open] [data-puzzle]')),
    pinia: usePuzzleRecords(pinia),
  }
}

const WIDGET_STATES = { ready: 'new', paused: 'playing' }

function shownIn({ hub, launcher, widget, records, pinia }) {
  const first = (card, selector) => card.root.locator(selector).all()[0]
  const outsideDialog = (card, selector) =>
    card.root
      .locator(selector)
      .all()
      .filter((one) => !one.closest('dialog'))
  const datesWon = (card) =>
    outsideDialog(card, 'time[data-day=won]').map((day) => day.getAttribute('datetime'))
  const tile = (card) => ({
    state: first(card, '[data-action=launch]').dataset.daily,
    streak: Number(first(card, '[data-streak]').dataset.streak),
    today: first(card, '[aria-current=date]').getAttribute('datetime'),
    week: datesWon(card),
  })
  const { state } = widget.root.element.dataset
  return {
    hub: tile(hub),
    launcher: tile(launcher),
    widget: { state: WIDGET_STATES[state] ?? state, cells: widget.puzzle().cells },
    records: { streak: Number(first(records, '[data-streak]').dataset.streak), month: datesWon(records) },
    pinia: [pinia.dailyStreaks.sudoku.current, pinia.dailyStreak.current],
  }
}

function expectedBy(model) {
  const { today } = model
  const [state, streak, dates] = [model.stateOn(today), model.streak(), model.countedDates()]
  const monday = shift(today, -((new Date(today).getUTCDay() + 6) % 7))
  const tile = {
    state,
    streak,
    today,
    week: dates.filter((date) => date >= monday && date <= shift(monday, 6)),
  }
  return {
    hub: tile,
    launcher: tile,
    widget: { state, cells: dailyPuzzle(sudokuGame, today, { size: 4 }).cells },
    records: { streak, month: dates.filter((date) => date.startsWith(today.slice(0, 7))) },
    pinia: [streak, streak],
  }
}

test('five weeks in two tabs that are never closed', async ({ host }) => {
  vi.stubEnv('TZ', 'America/New_York')
  freezeTime(new Date('2030-03-04T09:00'))
  const [model, backend] = [new Model(), new Backend()]
  // Neither tab is told of the other's writes, as with a host's own backend.
  const tabs = [await openTab(host, backend.connect().store), await openTab(host, backend.connect().store)]
  const [a, b] = tabs

  async function expectAgreement(step) {
    await runFor(1500)
    window.dispatchEvent(new Event('focus'))
    for (const tab of tabs)
      await eventually(() => expect(shownIn(tab), `${model.today}: ${step}`).toEqual(expectedBy(model)))
  }

  /** The computer sleeps until then, in whatever time zone it is. */
  async function wake(date, time = '09:00') {
    await fastForward(new Date(`${date}T${time}`) - Date.now())
    model.today = date
    await expectAgreement('waking')
  }

  const ACTIONS = {
    won: (card) => card.win(),
    playing: (card) => card.enter(card.answers()[0]),
    revealed: (card) => card.click('menu', 'more', 'reveal'),
  }

  /** `where` is a card of the tab. An earlier day is picked from its calendar. */
  async function play(tab, where, state, date = model.today) {
    const { page, dialog, [where]: card } = tab
    const board = where === 'widget' ? card : dialog
    const endings = page.events('end').length
    if (date !== model.today) {
      if (where !== 'records') await card.root.locator('[data-action=archive]').click()
      await card.root.locator(`table [data-date="${date}"]`).click()
    }
    if (where === 'hub' || (where === 'launcher' && date === model.today)) await card.click('launch')
    await eventually(() =>
      expect(board.puzzle().cells).toEqual(dailyPuzzle(sudokuGame, date, { size: 4 }).cells),
    )
    if (board.root.element.dataset.state === 'paused') await board.click('resume')
    await ACTIONS[state](board)
    model.note(date, state)
    const ending = { outcome: state, daily: date, userId: model.user, streak: model.streak() }
    if (state !== 'playing')
      await eventually(() => expect(page.events('end').slice(endings)).toMatchObject([ending]))
    if (where !== 'widget') await card.root.locator('dialog[open] > [data-action=dismiss]').click()
    if (where === 'hub' && date !== model.today)
      await card.root.locator(`[role=group] > [data-date="${model.today}"]`).click()
    await expectAgreement(`${state} in the ${where}`)
  }

  /** The cards and tabs take turns. */
  let turn = 0
  async function winDays(first, count = 1) {
    for (let day = 0; day < count; day++, turn++) {
      await wake(shift(first, day))
      await play(tabs[turn % 2], ['hub', 'launcher', 'widget'][turn % 3], 'won')
    }
  }

  async function signIn(user) {
    model.user = user
    for (const { page } of tabs) page.defaults.userId = user
    await expectAgreement(`signing in as ${user}`)
  }

  // A full week. The clocks go forward on its Sunday.
  await winDays('2030-03-04', 5)
  await wake('2030-03-09')
  await wake('2030-03-10', '23:30')
  await wake('2030-03-11', '00:30')
  expect(model.streak()).toBe(5)

  // Begun in one tab and finished in the other. Wednesday is missed, and made up on Friday. Saturday counts.
  await play(a, 'widget', 'playing')
  await play(b, 'hub', 'won')
  await winDays('2030-03-12')
  await wake('2030-03-13')
  await winDays('2030-03-14', 2)
  expect(model.streak()).toBe(2)
  await play(a, 'hub', 'won', '2030-03-13')
  await winDays('2030-03-16')
  expect(model.streak()).toBe(11)

  // A holiday, and a colleague at the same computer.
  await winDays('2030-03-18', 2)
  await wake(HOLIDAY)
  await winDays('2030-03-21')
  await signIn('bo')
  await play(b, 'launcher', 'won')
  await wake('2030-03-22')
  await play(a, 'hub', 'playing')
  await signIn('ann')
  await play(a, 'launcher', 'won')
  expect(model.streak()).toBe(15)

  // Tuesday's puzzle is won just after midnight, and then it is Monday again. A half-played day is finished later.
  await winDays('2030-03-25')
  await wake('2030-03-26', '00:30')
  await play(b, 'widget', 'won')
  vi.stubEnv('TZ', 'Pacific/Honolulu')
  await wake('2030-03-25', '23:00')
  await wake('2030-03-26')
  await wake('2030-03-27')
  await play(a, 'launcher', 'playing')
  await winDays('2030-03-28')
  await play(b, 'records', 'won', '2030-03-27')
  await winDays('2030-03-29')
  expect(model.streak()).toBe(20)

  // A shown solution ends it.
  await winDays('2030-04-01')
  await wake('2030-04-02')
  await play(a, 'hub', 'revealed')
  await winDays('2030-04-03', 3)
  await wake('2030-04-08')
  expect([model.streak(), a.pinia.dailyStreak.longest]).toEqual([3, 21])
  await signIn('bo')
  expect([model.streak(), ...tabs.flatMap(({ page }) => page.events('error'))]).toEqual([0])
})
