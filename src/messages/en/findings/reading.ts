import type { FileCause, SyntaxCause } from '../../../format/causes.js';
import { FOLDERS } from '../../../format/layout.js';
import { LIMITS, MIB } from '../../../format/limits.js';
import { quote } from '../../../format/problem.js';
import type { FindingCatalogue } from '../../catalogue.js';

const SAVE_AS_UTF8 = 'Open it in the editor that wrote it and save it as UTF-8.';
const DROP_THE_MARK = 'Save it as UTF-8 without a byte-order mark.';

export const FILE_FINDINGS: FindingCatalogue<FileCause> = {
  'not-text': () => ['The file is not text in UTF-8 or UTF-16: it is binary, UTF-32, or cut off.', SAVE_AS_UTF8],
  'not-utf8': () => ['The file is not UTF-8. It was probably saved as GBK or another Windows code page.', SAVE_AS_UTF8],
  'byte-order-mark': () => ['The file starts with a byte-order mark, which many JSON tools refuse.', DROP_THE_MARK],
  utf16: () => ["The file is UTF-16, as PowerShell's `>` writes it, which git shows as binary.", DROP_THE_MARK],
  'too-large': () => [
    `The file is over ${LIMITS.bytes / MIB} MiB, so it was not read, not even for secrets.`,
    'Keep a short excerpt of each log, and link to the rest.',
  ],
  'too-large-to-import': () => [
    `The file is over ${LIMITS.importBytes / MIB} MiB, and is not a transcript with one event on each line.`,
    'Check that it is the right file.',
  ],
  'too-deep': () => [
    `The file is nested more than ${LIMITS.depth} levels deep.`,
    'Keep to the fields of the format, and put other data in an attachment as text.',
  ],
  'config-too-long': () => [
    `The configuration has over ${LIMITS.configParts} lines, keys and items.`,
    'Shorten its lists. A source with no `name` accepts all of its skills.',
  ],
  'too-many-runs': ({ runs }) => [
    `The report has ${runs} runs, and the limit is ${LIMITS.runs}.`,
    'Split it into several reports, linked by `follows`.',
  ],
  link: () => [
    'This is a symbolic link or a submodule, and a registry holds only ordinary files.',
    'Replace it with the file itself, or delete it.',
  ],
  'linked-config': () => [
    'The configuration is a symbolic link, which is never followed.',
    'Put the file itself there.',
  ],
  'newer-format': () => [
    'The file has a `schemaVersion` above 1, the newest that this release reads.',
    'Update skill-compat, or write 1 if the number is a slip.',
  ],
  'not-named-json': ({ meant }) => [
    "The file's name does not end in `.json`, so it would never be counted.",
    meant
      ? `Rename it to ${meant}.`
      : 'Give a report or plan the name <id>.json, and move anything else out of this folder.',
  ],
  'wrong-folder': ({ kind }) => [`This is a ${kind}, in the wrong folder.`, `Move it to ${FOLDERS[kind]}/.`],
  'foreign-format': ({ label }) => [
    `This is ${label}, not a report or a plan.`,
    'Keep it outside the registry, and convert it with `skill-compat import <file>`.',
  ],
};

const DOUBLE_BACKSLASHES = 'Double each backslash (\\\\), or use forward slashes.';
const howMany = (count: number) => (count > 1 ? ` The file has ${count}.` : '');

const YAML_REMEDIES: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_SCALAR_START: 'Put the value in double quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'Put a value that holds ": " in double quotes, and check the indentation.',
  MULTIPLE_DOCS: 'Delete the second `---`.',
};

export const SYNTAX_FINDINGS: FindingCatalogue<SyntaxCause> = {
  'invalid-json': () => ['This is not valid JSON.', 'Check the quotes, commas and brackets here.'],
  'empty-file': () => ['The file is empty.', 'Save its content again, or delete it.'],
  'cut-off': () => ['The file ends before its JSON does.', 'Add the closing brackets, or copy the whole file again.'],
  'more-after-end': () => [
    'There is more after the end of the JSON value.',
    'Keep one value in each file, and check for a closing bracket too many.',
  ],
  'code-fence': () => ["The file's content is inside a Markdown code fence.", 'Delete the lines with the fence.'],
  'conflict-marker': () => [
    'The file holds a git conflict marker.',
    'Keep one side of the merge, and delete the markers.',
  ],
  'hash-comment': () => ['JSON allows no comments.', 'Delete the line.'],
  comments: ({ count }) => [
    `JSON allows no comments.${howMany(count)}`,
    'Delete it. A remark that is worth keeping can go into `limits` or a `note` attachment.',
  ],
  'trailing-commas': ({ count }) => [`JSON allows no trailing comma.${howMany(count)}`, 'Delete the comma.'],
  'curly-quote': () => [
    'This is a typographic quotation mark, as word processors and input methods type it.',
    'Use straight double quotes (") around keys and text.',
  ],
  'single-quote': () => ['JSON allows no single quotes.', 'Use double quotes (") around keys and text.'],
  'full-width-mark': () => [
    'This is full-width punctuation, as a Chinese input method types it.',
    'Outside text, use the ASCII forms: , : { } [ ].',
  ],
  'invisible-character': () => [
    'There is an invisible character here, such as a non-breaking space from a web page.',
    'Delete it, or type an ordinary space.',
  ],
  'unknown-literal': () => [
    'JSON has only `true`, `false` and `null`, in lower case.',
    'Write `true` or `false`, or leave the field out.',
  ],
  unquoted: () => [
    'This is not inside double quotes, or a quote inside the text before it is not escaped.',
    'Put keys and text in double quotes, and write an inner quote as \\".',
  ],
  'bad-escape': () => ['A backslash in this text starts no valid escape, as in a Windows path.', DOUBLE_BACKSLASHES],
  'bad-unicode-escape': () => [
    'A `\\u` in this text has no four hex digits, as in a Windows path.',
    DOUBLE_BACKSLASHES,
  ],
  'control-character': () => [
    'This text holds a raw tab or another control character.',
    'Write a tab as \\t, and delete colour codes.',
  ],
  'unclosed-text': () => [
    'This text has no closing quote on its line.',
    'Close the quote. Write a line break inside text as \\n, and a quote as \\".',
  ],
  'missing-comma': () => [
    'A comma is missing before this, or a quote inside the text before it is not escaped.',
    'Add the comma, or write the inner quote as \\".',
  ],
  'missing-colon': () => ['A colon is missing after the key.', 'Add the colon.'],
  'missing-value': () => ['A value is missing here.', 'Add the value, or delete the key or the extra comma.'],
  'duplicate-key': ({ key }) => [
    `The key ${quote(key)} appears twice in one object, so one of its values would be dropped.`,
    'Keep the right one and delete the other.',
  ],
  'invalid-yaml': ({ error }) => [
    `This is not valid YAML (${error.toLowerCase().replaceAll('_', ' ')}).`,
    YAML_REMEDIES[error] ?? 'Check the indentation, the quotes, and the space after each colon.',
  ],
  'yaml-alias': () => [
    'A value that starts with `*` is an alias in YAML, and this one is undefined or expands too far.',
    'Put the value in double quotes, or write it out.',
  ],
  'full-width-colon': () => ['This colon is full-width, as a Chinese input method types it.', 'Type ":" and a space.'],
  'unusual-space': () => ['This is a non-breaking or full-width space.', 'Type an ordinary space.'],
};
