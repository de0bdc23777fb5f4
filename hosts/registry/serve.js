// A company's registry: it shows nothing before a login, and asks no other registry. It prints its address.
import { runServer } from 'verdaccio'

const folder = process.argv[2]

const registry = await runServer({
  self_path: folder,
  storage: `${folder}/storage`,
  auth: { htpasswd: { file: `${folder}/users` } },
  packages: {
    // The intern may publish only core, so their run fails half way.
    '@puzzle-widgets/core': { access: '$authenticated', publish: 'lead intern' },
    '**': { access: '$authenticated', publish: 'lead' },
  },
  log: { type: 'stderr', level: 'fatal' },
})
registry.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${registry.address().port}/`))
