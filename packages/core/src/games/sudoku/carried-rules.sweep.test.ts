// The tests of killers and jigsaws, at full depth.
import './constraints/cages.test.js'
import './generator/carried.test.js'
import './logic/carried-ladder.test.js'
