import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import { encode } from '../format/encoding.js';
import { InputError } from '../format/errors.js';
import { readHeader } from '../format/frontmatter.js';
import { canonical } from '../format/values.js';
import type { Skill } from './read.js';

/** The bytes of a skill's SKILL.md with another description, on one line. Every other byte stays as it is. */
export function withDescription({ file, header, folder }: Skill, description: string): Uint8Array {
  const content = file?.content;
  if (content?.valid && header.state === 'present' && !header.syntaxError) {
    const { text } = content;
    const start = text.indexOf('\n') + 1;
    const { contents } = parseDocument(text.slice(start, start + text.slice(start).search(/^---[^\S\n]*$/m)));
    const value = isMap(contents) ? contents.get('description', true) : undefined;
    const [from = 0, to = 0] = (isScalar(value) && value.range) || [];
    const old = text.slice(start + from, start + to).trimEnd();
    // As YAML 1.1 too, in which a bare `yes` is no text.
    const scalar = stringify(description, { lineWidth: 0, blockQuote: false, compat: 'yaml-1.1' }).trimEnd();
    // A comment after `>` or `|` stands inside the value's range.
    const comment = /^[>|][-+\d]*([ \t]+#.*)/.exec(old)?.[1] ?? '';
    const changed = text.slice(0, start + from) + scalar + comment + text.slice(start + from + old.length);
    const { values, body } = readHeader(changed);
    if (old && body === header.body && canonical(values) === canonical({ ...header.values, description }))
      return encode(changed, content.encoding);
  }
  throw new InputError(
    `The description in ${folder} cannot be replaced alone. It must be a field of its own, in front matter that is valid YAML. \`skill-compat doctor\` says what is wrong.`,
  );
}
