import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** The only rules whose verdict depends on the theme. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** The builder would send all of axe to the page for every run, and all its findings back, so it only installs it. */
async function installAxe(page: Page): Promise<void> {
  if (await page.evaluate(() => 'axe' in window)) return
  // Legacy mode spares opening a second page.
  await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze()
}

export async function expectNoViolations(page: Page, onlyRules?: string[]): Promise<void> {
  await installAxe(page)
  const options = {
    resultTypes: ['violations'],
    ...(onlyRules ? { runOnly: onlyRules } : { rules: { 'target-size': { enabled: true } } }),
  }
  const violations = await page.evaluate(async (given) => {
    const found = await window.axe.run('[data-puzzle]', given)
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  }, options)
  expect.soft(violations).toEqual([])
}
