/** Controls, line separators and direction overrides: all that a terminal or a log would obey rather than show. */
const OBEYED = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A user's text as one line that only shows itself. */
export function terminalLine(text: string): string {
  return text.replace(/\r\n|[\r\n\t]/g, ' ').replace(OBEYED, escaped);
}

/** The same for text that keeps its lines. */
export function terminalText(text: string): string {
  return text.split(/\r?\n/).map(terminalLine).join('\n');
}

/** JSON that is safe to print: `JSON.stringify` leaves some control characters as they are. */
export function terminalJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, escaped);
}

export type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan';
export type Paint = (style: Style, text: string) => string;

export const noPaint: Paint = (_style, text) => text;
