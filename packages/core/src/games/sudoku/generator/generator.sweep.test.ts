// The same tests at full depth.
import './generate.test.js'
import './on-ladder.test.js'
