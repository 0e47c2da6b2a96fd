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

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

export function decode(bytes: Uint8Array): Decoded {
  const encoding = sniff(bytes);
  try {
    const decoder = encoding.name === 'utf-8' ? strictUtf8 : new TextDecoder(encoding.name, { fatal: true });
    const text = decoder.decode(bytes);
    // In memory, a text with Chinese in it is half zeros, so the bytes are far quicker to search for one.
    return { text, encoding, valid: encoding.name === 'utf-8' ? !bytes.includes(0) : !text.includes('\0') };
  } catch {
    return { text: new TextDecoder(encoding.name).decode(bytes), encoding, valid: false };
  }
}

/** The inverse of `decode`, so that rewriting a file keeps it as its owner saved it. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  const whole = encoding.bom ? `\ufeff${text}` : text;
  if (encoding.name === 'utf-8') return new TextEncoder().encode(whole);
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let index = 0; index < whole.length; index++) {
    view.setUint16(index * 2, whole.charCodeAt(index), encoding.name === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}

export function sniff(bytes: Uint8Array): Encoding {
  const [first, second, third, fourth] = [bytes[0], bytes[1], bytes[2], bytes[3]];
  if (first === 0xff && second === 0xfe) return { name: 'utf-16le', bom: true };
  if (first === 0xfe && second === 0xff) return { name: 'utf-16be', bom: true };
  // With no mark, UTF-16 shows in the zero byte beside each opening ASCII character.
  if (first && second === 0 && third && fourth === 0) return { name: 'utf-16le', bom: false };
  if (first === 0 && second && third === 0 && fourth) return { name: 'utf-16be', bom: false };
  return { name: 'utf-8', bom: first === 0xef && second === 0xbb && third === 0xbf };
}

export function encodingProblem({ text, encoding, valid }: Decoded): Problem | undefined {
  if (!valid) {
    const binary = text.includes('\0') || encoding.name !== 'utf-8';
    return {
      rule: 'encoding',
      offset: Math.max(0, text.indexOf('\ufffd')),
      message: binary
        ? 'The file is not text in UTF-8 or UTF-16: it is binary, UTF-32, or cut off.'
        : 'The file is not UTF-8. It was probably saved as GBK or another Windows code page ("ANSI").',
      remedy: 'Open it in the editor that wrote it and save it as UTF-8.',
    };
  }
  if (encoding.name === 'utf-8' && !encoding.bom) return undefined;
  return {
    rule: 'encoding',
    severity: 'warning',
    offset: 0,
    message:
      encoding.name === 'utf-8'
        ? 'The file starts with a byte-order mark, which many JSON tools refuse.'
        : "The file is UTF-16, as PowerShell's `>` writes it, which git shows as binary.",
    remedy: 'Save it as UTF-8 without a byte-order mark.',
    fix: { kind: 'save-as-utf8' },
  };
}
