// The same tests, with far more puzzles.
import './logic-games.test.js'
