import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDraftReply } from '../../src/app/tune/drafts.js';
import { withDescription } from '../../src/skill/description.js';
import { readSkill } from '../../src/skill/index.js';
import { aFolder } from '../support/folders.js';
import { propertyRuns } from '../support/properties.js';

const skillWith = (text) => readSkill(aFolder({ 'SKILL.md': text }));
const around = (value) =>
  `---\nname:   notes # kept\ndescription: ${value}\n\n# also kept\nlicense: 'MIT'\n---\n\ndescription: x \n`;

const SPELLINGS = ['Old.', '"Old: \\"one\\""', "'Old\n  one'", 'Old\n  one', '>-\n  Old\n\n  one', '|+\n  旧的 😀'];
const SAVED = {
  'as it is': (text) => Buffer.from(text),
  'with CRLF': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};

test.each(Object.keys(SAVED))('only the description changes in a file saved %s', (how) => {
  for (const spelling of SPELLINGS)
    expect(Buffer.from(withDescription(skillWith(SAVED[how](around(spelling))), '新的 one.'))).toEqual(
      SAVED[how](around('新的 one.')),
    );
});

test.each(['Old. # why', '>- # why\n  Old.'])('the comment in %j stays', (old) => {
  expect(Buffer.from(withDescription(skillWith(around(old)), 'yes')).toString()).toBe(around('"yes" # why'));
});

test("whatever a model writes is read back as that text, on the description's line", () => {
  const skill = skillWith(around('Old.'));
  const pieces = fc.oneof(
    fc.constantFrom(': ', ' #', '\n', '---', '"', "'", '- ', '*', '\u2028'),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const description = readDraftReply(JSON.stringify({ description: parts.join('') }));
      fc.pre(description !== undefined);
      const changed = skillWith(Buffer.from(withDescription(skill, description)));
      expect(changed.frontmatter).toEqual({ ...skill.frontmatter, description });
      expect(changed.header.bodyLine).toBe(skill.header.bodyLine);
    }),
    propertyRuns(100),
  );
});

test.each([
  ['another field refers to it', '---\ndescription: &text Old.\nsummary: *text\n---\n'],
  ['there is none', '---\nname: notes\n---\n'],
  ['the file is not UTF-8', Buffer.from(around('\xb5\xc4'), 'latin1')],
])('it is refused where %s', (_, text) => {
  expect(() => withDescription(skillWith(text), 'New.')).toThrow('cannot be replaced alone');
});
