// The same tests, in every language.
import './every-game.test.js'
