// The same tests at full depth.
import './shuffle.test.js'
import './solvability.test.js'
import './solve.test.js'
import './solver/ida-star.test.js'
