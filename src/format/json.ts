/** JSON leaves the controls from U+007F to U+009F as they are, and a terminal acts on some of them. */
export const json = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
