#!/usr/bin/env node
// A workspace links commands before it builds, so the link needs a file that is always there.
import '../dist/cli.js'
