import { starsGame } from '@puzzle-widgets/core'
import { serveGame } from '../../worker.js'

serveGame(starsGame)
