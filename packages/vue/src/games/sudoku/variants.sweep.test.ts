// The same tests, and the slow ones.
import './variants.test.js'
