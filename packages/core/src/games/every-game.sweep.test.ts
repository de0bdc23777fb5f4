// The same tests at full depth.
import './every-game.test.js'
