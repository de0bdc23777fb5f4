import { rectanglesGame } from '@puzzle-widgets/core'
import { serveGame } from '../../worker.js'

serveGame(rectanglesGame)
