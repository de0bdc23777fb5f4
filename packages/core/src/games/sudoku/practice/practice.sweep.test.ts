// The same tests at full depth.
import './practice.test.js'
