import css from './elements.css?inline'

let sheet: CSSStyleSheet | undefined

/** Styles the tree that an element is in. A constructed sheet passes a strict content security policy. */
export function adoptStyles(element: HTMLElement): void {
  if (!sheet) {
    sheet = new CSSStyleSheet()
    sheet.replaceSync(css)
  }
  // A shadow root ignores `@property`, so its document needs the sheet too.
  for (const root of [element.ownerDocument, element.getRootNode() as Document | ShadowRoot]) {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet)
  }
}
