import '../plain/main.js'
import href from './tailwind.css?url'

// A sheet of its own, and the last, so that the test can switch it off and compare.
document.head.append(
  Object.assign(document.createElement('link'), { id: 'tailwind', rel: 'stylesheet', href }),
)
