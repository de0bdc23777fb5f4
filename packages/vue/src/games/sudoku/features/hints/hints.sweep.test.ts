// The same tests, and the slow ones.
import './hints.test.js'
