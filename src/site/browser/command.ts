/** Shows a command. A browser would break its line inside `--client`, so each option is kept whole. */
export function showCommand(code: Element, text: string = code.textContent): void {
  const option = (textContent: string) =>
    Object.assign(document.createElement('span'), { className: 'option', textContent });
  code.replaceChildren(...text.split(/( )/).map((word) => (/^--[a-z-]{1,20}$/.test(word) ? option(word) : word)));
}
