import { balanceGame } from '@puzzle-widgets/core'
import { serveGame } from '../../worker.js'

serveGame(balanceGame)
