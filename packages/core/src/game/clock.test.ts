import { expect, test } from 'vitest'
import { createClock } from './clock.js'

function stopwatch() {
  let time = 5000
  return { clock: createClock(() => time), pass: (span: number) => (time += span) }
}

test('adds up only the time for which it runs, however often it is told to', () => {
  const { clock, pass } = stopwatch()
  for (const running of [false, true, true, false, false, true]) {
    clock.setRunning(running)
    pass(100)
  }
  expect(clock.elapsed()).toBe(300)
})

test('reports whole milliseconds, and loses no fraction to a pause', () => {
  const { clock, pass } = stopwatch()
  for (let round = 0; round < 10; round++) {
    clock.setRunning(true)
    pass(0.75)
    clock.setRunning(false)
  }
  expect(clock.elapsed()).toBe(7)
})

test('catches up forwards only, and runs on from there', () => {
  const { clock, pass } = stopwatch()
  clock.setRunning(true)
  pass(100)
  clock.catchUp(50)
  expect(clock.elapsed()).toBe(100)
  clock.catchUp(900)
  pass(100)
  expect(clock.elapsed()).toBe(1000)
})
