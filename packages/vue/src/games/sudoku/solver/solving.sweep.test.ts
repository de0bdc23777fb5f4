// The same tests, and the slow ones.
import './solving.test.js'
