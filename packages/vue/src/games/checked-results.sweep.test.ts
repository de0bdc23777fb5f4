import './checked-results.test.js'
