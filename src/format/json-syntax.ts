import { createScanner, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { SyntaxCode } from './causes.js';
import type { Problem } from './problem.js';

interface Span {
  offset: number;
  length: number;
}

/** Why `JSON.parse` refused a text. */
export function syntaxProblems(text: string): Problem[] {
  const rule = 'json-syntax';
  if (text.trim() === '') return [{ rule, code: 'empty-file', offset: 0 }];
  const error = firstError(text);
  if (error) return [{ rule, code: causeOf(text, error), offset: Math.min(error.offset, text.trimEnd().length) }];

  const { comments, trailingCommas } = extrasIn(text);
  const fixable = (code: 'comments' | 'trailing-commas', spans: Span[]): Problem[] =>
    spans.slice(0, 1).map(({ offset }) => ({ rule, code, count: spans.length, offset, fix: { kind: 'strict-json' } }));
  const problems = [...fixable('comments', comments), ...fixable('trailing-commas', trailingCommas)];
  return problems.length > 0 ? problems : [{ rule, code: 'invalid-json', offset: 0 }];
}

/** The text without its comments and trailing commas. A line that held only a comment goes with it. */
export function toStrictJson(text: string): string {
  const { comments, trailingCommas } = extrasIn(text);
  let result = '';
  let kept = 0;
  for (const { offset, length } of [...comments, ...trailingCommas].sort((a, b) => a.offset - b.offset)) {
    const gap = text.slice(kept, offset);
    kept = offset + length;
    const endsLine = text[kept] === '\n' || text[kept] === '\r';
    result += endsLine ? gap.trimEnd() : gap;
  }
  return (result + text.slice(kept)).trimStart();
}

function extrasIn(text: string): { comments: Span[]; trailingCommas: Span[] } {
  const comments: Span[] = [];
  const trailingCommas: Span[] = [];
  const scanner = createScanner(text, false);
  let comma: Span | undefined;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const span = { offset: scanner.getTokenOffset(), length: scanner.getTokenLength() };
    const first = text.charAt(span.offset);
    if (first === '/') comments.push(span);
    else if (first.trim() !== '') {
      if (comma && (first === '}' || first === ']')) trailingCommas.push(comma);
      comma = first === ',' ? span : undefined;
    }
  }
  return { comments, trailingCommas };
}

interface SyntaxFault extends Span {
  code: ReturnType<typeof printParseErrorCode>;
}

function firstError(text: string): SyntaxFault | undefined {
  let fault: SyntaxFault | undefined;
  const onError = (code: ParseErrorCode, offset: number, length: number) => {
    fault ??= { code: printParseErrorCode(code), offset, length };
  };
  visit(text, { onError }, { allowTrailingComma: true });
  return fault;
}

/** Causes that show in the first characters of what the parser refused. */
const BY_TEXT: [RegExp, SyntaxCode][] = [
  [/^(?:```|~~~)/, 'code-fence'],
  [/^(?:<{7}|={7}|>{7})/, 'conflict-marker'],
  [/^[“”„‘’「」]/, 'curly-quote'],
  [/^'/, 'single-quote'],
  [/^[，：；｛｝［］【】]/, 'full-width-mark'],
  [/^[\p{Zs}\p{Cf}]/u, 'invisible-character'],
  [/^#/, 'hash-comment'],
  [/^(?:True|False|None|TRUE|FALSE|NULL|undefined|NaN)\b/, 'unknown-literal'],
];

const BY_ERROR: Partial<Record<SyntaxFault['code'], SyntaxCode>> = {
  InvalidEscapeCharacter: 'bad-escape',
  InvalidUnicode: 'bad-unicode-escape',
  InvalidCharacter: 'control-character',
  UnexpectedEndOfString: 'unclosed-text',
  CommaExpected: 'missing-comma',
  ColonExpected: 'missing-colon',
  ValueExpected: 'missing-value',
  EndOfFileExpected: 'more-after-end',
  InvalidSymbol: 'unquoted',
};

function causeOf(text: string, { code, offset }: SyntaxFault): SyntaxCode {
  if (offset >= text.trimEnd().length) return 'cut-off';
  const ahead = text.slice(offset, offset + 12);
  return BY_TEXT.find(([pattern]) => pattern.test(ahead))?.[1] ?? BY_ERROR[code] ?? 'invalid-json';
}
