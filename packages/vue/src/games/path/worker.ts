import { pathGame } from '@puzzle-widgets/core'
import { serveGame } from '../../worker.js'

serveGame(pathGame)
