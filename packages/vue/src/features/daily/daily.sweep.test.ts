// The same tests, and the slow ones.
import './daily.test.js'
