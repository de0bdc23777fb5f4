// The same tests at full depth.
import './solve.test.js'
