// The same tests at full depth.
import './ladder.test.js'
