import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { describe, expect, it } from 'vitest';
import { runSecretlint, SCANNERS, SECRETLINT_KEYWORDS } from '../../src/privacy/detectors/secretlint.js';
import { keywordFinder } from '../../src/privacy/keywords.js';
import * as corpus from './sets/corpus.mjs';
import { LOWER, random } from './sets/random.mjs';
import * as services from './sets/services.mjs';

const nameOf = (id) => id.replace('@secretlint/secretlint-rule-', '');
const findKeywords = keywordFinder([SECRETLINT_KEYWORDS]);
const describeFinding = (rule, start, end) => `${rule} ${start}-${end}`;

async function lint(content) {
  const scanners = rules.filter(({ meta }) => nameOf(meta.id) !== 'filter-comments');
  const { messages } = await lintSource({
    source: { content, filePath: 'text.txt', ext: '.txt', contentType: 'text' },
    options: { config: { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) } },
  });
  return messages.map(({ ruleId, range }) => describeFinding(nameOf(ruleId), ...range));
}

/** The forms of the preset's rules that neither set has. */
function otherForms(r) {
  return [
    ...['ghu', 'ghr'].map((prefix) => `${prefix}_${r.b62(36)}`),
    ...['shppa', 'shpca', 'shpss'].map((prefix) => `${prefix}_${r.hex(32)}`),
    ...['vci', 'vca', 'vcr', 'vck'].map((prefix) => `${prefix}_${r.b62(24)}`),
    ...['xoxp', 'xoxa', 'xoxo', 'xoxr'].map((prefix) => `${prefix}-${r.digits(9)}-${r.b62(20)}`),
    `hvb.${r.b62(140)}`,
    `hvr.${r.b62(95)}`,
    `glc_${r.b62(40)}`,
    `SG.${r.b62(22)}.${r.b62(43)}`,
    `ops_${btoa(JSON.stringify({ secretKey: r.b62(90) }))}`,
    `SecretAccessKey:\n  ${r.b62(40)}`,
    `HTTPS://HOOKS.SLACK.COM/services/T${r.b62(8)}/B${r.b62(8)}/${r.b62(24)}`,
    `jdbc:MySQL://${r.str(LOWER, 6)}:${r.b62(14)}@db.corp/shop`,
  ];
}

describe('driving the rules of secretlint directly', () => {
  it('covers every rule of the preset that scans text', () => {
    const unused = rules.map(({ meta }) => nameOf(meta.id)).filter((name) => !(name in SCANNERS));
    expect(unused.sort()).toEqual(['filter-comments', 'gcp']);
  });

  it('finds what lintSource finds with no prefilter, for every rule', async () => {
    const pasted = services.leaks(1).filter(({ context }) => context === 'bare');
    const items = [...corpus.leaks(1), ...corpus.clean(1), ...pasted, ...services.clean(1)];
    const text = [...items.map((item) => item.text), ...otherForms(random(1))].join('\n');

    const findings = runSecretlint(text, findKeywords(text)[0]);
    const found = findings.map(({ rule, start, end }) => describeFinding(rule, start, end));
    expect(found.sort()).toEqual((await lint(text)).sort());
    expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set(Object.keys(SCANNERS)));
  });
});
