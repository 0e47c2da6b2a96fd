import { scrub } from '../../privacy/index.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the escape that starts a terminal code.
const TERMINAL_CODE = /\x1b\[[0-?]*[ -/]*[@-~]/g;
const SCRUBBED_CHARACTERS = 20_000;

export const withoutTerminalCodes = (text: string): string => text.replace(TERMINAL_CODE, '');

/** The start of a text. It is scrubbed first, because half a secret is no longer recognised. */
export function shortened(text: string, length: number): string {
  const characters = [...scrub(text.slice(0, length + SCRUBBED_CHARACTERS)).text];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : characters.join('');
}

/** A client's words as one short line that is safe to keep. */
export function excerpt(text: string, length = 300): string {
  return shortened(withoutTerminalCodes(text.slice(0, SCRUBBED_CHARACTERS)).trim(), length).replace(
    /[\s\p{Cc}]+/gu,
    ' ',
  );
}
