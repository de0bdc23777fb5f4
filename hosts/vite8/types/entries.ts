// The entries that the other files here leave out. Each wrong use shows that a type has not become `any`.
import { starsGame } from '@puzzle-widgets/core'
import { RACE_PROTOCOL } from '@puzzle-widgets/core/internal/race'
import { range } from '@puzzle-widgets/core/kit'
import { defineGame } from '@puzzle-widgets/vue/kit'
import { SlidingBoard } from '@puzzle-widgets/vue/parts'
import { PuzzleWidgetsResolver } from '@puzzle-widgets/vue/resolver'
import { serveGame } from '@puzzle-widgets/vue/worker'
import { h } from 'vue'

range(RACE_PROTOCOL).map((index) => index.toFixed())
serveGame(starsGame)
h(SlidingBoard, { puzzle: '1 2/3 0' })
PuzzleWidgetsResolver().resolve('PuzzleHub')?.from.trim()

// @ts-expect-error -- a number
RACE_PROTOCOL.trim()
// @ts-expect-error -- not a number
range('three')
// @ts-expect-error -- a game needs a view to load
defineGame({ name: 'lights', title: 'Lights' })
// @ts-expect-error -- not a definition
serveGame('stars')
// @ts-expect-error -- not a board
h(SlidingBoard, { puzzle: 15 })
// @ts-expect-error -- it takes no options
PuzzleWidgetsResolver({ prefix: 'Pw' })
