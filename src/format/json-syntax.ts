import { createScanner, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Problem } from './problem.js';

interface Span {
  offset: number;
  length: number;
}

type Explanation = [message: string, remedy: string];

const problem = (offset: number, [message, remedy]: Explanation): Problem => ({
  rule: 'json-syntax',
  offset,
  message,
  remedy,
});

/** Why `JSON.parse` refused a text, in the words of someone who typed it. */
export function syntaxProblems(text: string): Problem[] {
  if (text.trim() === '') return [problem(0, ['The file is empty.', 'Save its content again, or delete it.'])];
  const error = firstError(text);
  if (error) return [explain(text, error)];

  const { comments, trailingCommas } = extrasIn(text);
  const fixable = (spans: Span[], what: string, remedy: string): Problem[] => {
    const more = spans.length > 1 ? ` The file has ${spans.length}.` : '';
    return spans.slice(0, 1).map((span) => ({
      ...problem(span.offset, [`JSON allows no ${what}.${more}`, remedy]),
      fix: { kind: 'strict-json' },
    }));
  };
  const problems = [
    ...fixable(
      comments,
      'comments',
      'Delete it. A remark that is worth keeping can go into `limits` or a `note` attachment.',
    ),
    ...fixable(trailingCommas, 'trailing comma after the last item', 'Delete the comma.'),
  ];
  return problems.length > 0 ? problems : [problem(0, GENERAL)];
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

const GENERAL: Explanation = ['This is not valid JSON.', 'Check the quotes, commas and brackets here.'];

/** Causes that show in the first characters of what the parser refused. */
const BY_TEXT: [RegExp, ...Explanation][] = [
  [/^(?:```|~~~)/, 'The JSON is inside a Markdown code fence.', 'Delete the lines with the fence.'],
  [
    /^(?:<{7}|={7}|>{7})/,
    'The file holds a git conflict marker.',
    'Finish the merge: keep one side and delete the markers.',
  ],
  [
    /^[“”„‘’「」]/,
    'This is a typographic quotation mark, as word processors and input methods type it.',
    'Use straight double quotes (") around keys and text.',
  ],
  [/^'/, 'JSON allows no single quotes.', 'Use double quotes (") around keys and text.'],
  [
    /^[，：；｛｝［］【】]/,
    'This is full-width punctuation, as a Chinese input method types it.',
    'Outside text, use the ASCII forms: , : { } [ ].',
  ],
  [
    /^[\p{Zs}\p{Cf}]/u,
    'There is an invisible character here, such as a non-breaking space from a web page.',
    'Delete it, or type an ordinary space.',
  ],
  [/^#/, 'JSON allows no comments.', 'Delete the line.'],
  [
    /^(?:True|False|None|TRUE|FALSE|NULL|undefined|NaN)\b/,
    'JSON has only `true`, `false` and `null`, in lower case.',
    'Write `true` or `false`, or leave the field out.',
  ],
];

const BY_CODE: Partial<Record<SyntaxFault['code'], Explanation>> = {
  InvalidEscapeCharacter: [
    'A backslash in this text starts no valid escape, as happens with a Windows path.',
    'Double each backslash (\\\\), or use forward slashes.',
  ],
  InvalidUnicode: [
    'A `\\u` in this text is not followed by four hex digits, as happens with a Windows path.',
    'Double each backslash (\\\\), or use forward slashes.',
  ],
  InvalidCharacter: [
    'This text holds a raw tab or another control character.',
    'Write a tab as \\t, and delete colour codes.',
  ],
  UnexpectedEndOfString: [
    'This text has no closing quote on its line.',
    'Close the quote. Write a line break inside text as \\n, and a quote as \\".',
  ],
  CommaExpected: [
    'A comma is missing before this, or a quote inside the text before it is not escaped.',
    'Add the comma, or write the inner quote as \\".',
  ],
  ColonExpected: ['A colon is missing after the key.', 'Add the colon.'],
  ValueExpected: ['A value is missing here.', 'Add the value, or delete the key or the extra comma.'],
  EndOfFileExpected: [
    'There is more after the end of the JSON value.',
    'Keep one value in each file, and check for a closing bracket too many.',
  ],
  InvalidSymbol: [
    'This is not inside double quotes, or a quote inside the text before it is not escaped.',
    'Put keys and text in double quotes, and write an inner quote as \\".',
  ],
};

function explain(text: string, { code, offset }: SyntaxFault): Problem {
  const end = text.trimEnd().length;
  if (offset >= end) {
    return problem(end, [
      'The file ends before its JSON does.',
      'Add the missing closing brackets, or copy the whole file again.',
    ]);
  }
  const ahead = text.slice(offset, offset + 12);
  const cause = BY_TEXT.find(([pattern]) => pattern.test(ahead));
  return problem(offset, cause ? [cause[1], cause[2]] : (BY_CODE[code] ?? GENERAL));
}
