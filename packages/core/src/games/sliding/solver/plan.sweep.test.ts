// The same tests at full depth.
import './plan.test.js'
