// These stylesheets are plain CSS, and must stay out of style.css.
import { cpSync } from 'node:fs'

cpSync('src/presets', 'dist/presets', { recursive: true, filter: (path) => !path.endsWith('.ts') })
