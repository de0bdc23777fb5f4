// The same tests at full depth.
import './bot.test.js'
import './estimate.test.js'
import './explain.test.js'
import './grade.test.js'
import './hint.test.js'
import './techniques/case-splits.test.js'
