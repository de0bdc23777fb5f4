import type { Page } from '@playwright/test'

declare global {
  interface Window {
    /** What reached the host's form, of all that a form acts on. */
    heardByForm: string[]
  }
}

/** Puts the whole page in a form, before the widgets mount. */
export function wrapInForm(): void {
  window.heardByForm = []
  document.addEventListener('readystatechange', () => {
    const main = document.querySelector('main')
    if (!main || document.forms.length) return
    const form = document.body.appendChild(document.createElement('form'))
    form.append(main, Object.assign(document.createElement('button'), { textContent: 'Save' }))
    form.addEventListener('submit', (event) => event.preventDefault())
    for (const type of ['submit', 'input', 'change', 'keydown', 'keyup']) {
      form.addEventListener(type, (event) => {
        if (!(event instanceof KeyboardEvent) || event.key === 'Enter') window.heardByForm.push(type)
      })
    }
  })
}

export const heard = (page: Page) => page.evaluate(() => window.heardByForm)

/** The widgets' fields that the form would submit, check or reset. */
export const joined = (page: Page) =>
  page.evaluate(() =>
    [...document.forms[0].elements].flatMap((field) =>
      field.matches('.pw :not([type=button])') ? field.outerHTML : [],
    ),
  )
