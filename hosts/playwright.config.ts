import { defineConfig } from '@playwright/test'
import { launchOptions } from '../playground/e2e/support/chromium.js'

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/setup.ts',
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // Only guards against hangs. A test may have to install and build its host first.
  timeout: 900_000,
  expect: { timeout: 60_000 },
  use: {
    locale: 'en-US',
    viewport: { width: 1000, height: 760 },
    actionTimeout: 60_000,
    launchOptions: launchOptions(),
  },
})
