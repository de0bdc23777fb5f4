import { freezeTime, runFor } from '../testing/clock.js'
import { TWO_SLIDES } from '../testing/puzzles.js'
import { eventually, expect, test } from '../testing/test.js'

test('WASD slides, the time has hundredths, and N shuffles at once, from the result too', async ({
  host,
}) => {
  freezeTime()
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await sliding.focusBoard()
  await sliding.press('s', 'w', 'a')
  await sliding.expectBoard('1 2 3/4 5 6/7 0 8')
  await runFor(1230)
  await sliding.press('a')
  await expect(sliding.figure('Time')).toHaveText('00:01.23')

  await sliding.panel.press('n')
  await sliding.expectState('ready')
  await sliding.focusBoard()
  await sliding.press('a', 'd', 'w', 's')
  await sliding.expectState('playing')
  await sliding.press('n')
  await sliding.expectState('ready')
  await eventually(() => expect(host.events('start')).toHaveLength(2))
})
