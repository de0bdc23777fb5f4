// The same tests, and the slow ones.
import './practice.test.js'
