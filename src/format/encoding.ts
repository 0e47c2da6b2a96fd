import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import type { Problem } from './problem.js';

export interface Encoding {
  name: 'utf-8' | 'utf-16le' | 'utf-16be';
  bom: boolean;
}

export interface Decoded {
  /** Without the byte-order mark. Where the bytes are not valid, this is as much as could be made out. */
  text: string;
  encoding: Encoding;
  valid: boolean;
}

/** The byte-order mark decides. Reports in UTF-16 without one were accepted once, and still open. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  if (marked) return { name: marked, bom: true };
  if (bytes[1] === 0 && bytes[3] === 0) return { name: 'utf-16le', bom: false };
  return { name: bytes[0] === 0 && bytes[2] === 0 ? 'utf-16be' : 'utf-8', bom: false };
}

export function decode(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  const text = legacyHookDecode(bytes, encoding.name);
  // A pasted log may hold U+FFFD itself, so that character alone does not show that bytes were lost.
  const isWhole = !text.includes('\ufffd') || equalBytes(encode(text, encoding), bytes);
  return { text, encoding, valid: isWhole && !text.includes('\0') };
}

const equalBytes = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, at) => byte === b[at]);

/** The inverse of `decode`, so that rewriting a file keeps it as its owner saved it. */
export function encode(text: string, { name, bom }: Encoding): Uint8Array {
  const whole = bom ? `\ufeff${text}` : text;
  if (name === 'utf-8') return new TextEncoder().encode(whole);
  return utf16fromStringLoose(whole, name === 'utf-16le' ? 'uint8-le' : 'uint8-be') as Uint8Array;
}

export function encodingProblem({ text, encoding, valid }: Decoded): Problem | undefined {
  const isUtf8 = encoding.name === 'utf-8';
  if (!valid) {
    const code = isUtf8 && !text.includes('\0') ? 'not-utf8' : 'not-text';
    return { rule: 'encoding', code, offset: Math.max(0, text.indexOf('\ufffd')) };
  }
  if (isUtf8 && !encoding.bom) return undefined;
  const code = isUtf8 ? 'byte-order-mark' : 'utf16';
  return { rule: 'encoding', code, severity: 'warning', offset: 0, fix: { kind: 'save-as-utf8' } };
}
