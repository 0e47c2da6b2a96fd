import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { Match } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { looksIssued } from '../randomness.js';

interface Scanner {
  /** A pattern that every finding of the rule holds. The rule runs only on the lines that have it. */
  keyword: string;
  kind?: string;
  multiline?: true;
}

/**
 * The preset's rules by the end of their ids. Two are left out: `filter-comments` would let the scanned text switch
 * scanning off, and `gcp` judges whole files by their names.
 */
export const SCANNERS: Record<string, Scanner> = {
  aws: { keyword: '(?:CCESS|ccess)_?[Kk]', kind: 'aws-key', multiline: true },
  privatekey: { keyword: 'PRIVATE KEY', kind: 'private-key', multiline: true },
  basicauth: { keyword: String.raw`://[\w-]+:`, kind: 'password' },
  'database-connection-string': { keyword: String.raw`://[^:/\s]{1,100}:`, kind: 'password' },
  slack: { keyword: String.raw`xox[a-z]-|xapp-|\.[Ss][Ll][Aa][Cc][Kk]\.` },
  npm: { keyword: 'npm_' },
  sendgrid: { keyword: String.raw`SG\.` },
  shopify: { keyword: 'shp[a-z]{2}_' },
  github: { keyword: 'gh[pousr]_|b_pat_' },
  gitlab: { keyword: 'glpat-' },
  grafana: { keyword: 'glc_|glsa_' },
  openai: { keyword: 'T3BlbkFJ' },
  anthropic: { keyword: 'sk-ant-' },
  groq: { keyword: 'gsk_' },
  huggingface: { keyword: 'hf_' },
  linear: { keyword: 'lin_api_' },
  notion: { keyword: 'ntn_' },
  '1password': { keyword: 'ops_ey' },
  'hashicorp-vault': { keyword: String.raw`hv[sbr]\.`, kind: 'vault-token' },
  vercel: { keyword: 'vc[piark]_' },
  databricks: { keyword: 'dapi' },
  docker: { keyword: 'dckr_pat_' },
  figma: { keyword: 'figd_' },
};

export interface SecretlintFinding {
  rule: string;
  start: number;
  end: number;
}

let prefilter: { any: RegExp; byRule: [string, RegExp][] } | undefined;

/** The findings of secretlint's rules, with its own ranges. Its `lintSource` is asynchronous and far slower. */
export function runSecretlint(text: string): SecretlintFinding[] {
  prefilter ??= {
    any: new RegExp(
      Object.values(SCANNERS)
        .map(({ keyword }) => keyword)
        .join('|'),
    ),
    byRule: Object.entries(SCANNERS).map(([rule, { keyword }]) => [rule, new RegExp(keyword, 'g')]),
  };
  if (!prefilter.any.test(text)) return [];

  const findings: SecretlintFinding[] = [];
  for (const [rule, keyword] of prefilter.byRule) {
    keyword.lastIndex = 0;
    for (let hit = keyword.exec(text); hit; hit = keyword.exec(text)) {
      const [start, end] = SCANNERS[rule]?.multiline ? [0, text.length] : lineAround(text, hit.index);
      runRule(rule, text.slice(start, end), (from, to) =>
        findings.push({ rule, start: start + from, end: start + to }),
      );
      keyword.lastIndex = end;
    }
  }
  return findings;
}

function lineAround(text: string, index: number): [number, number] {
  const end = text.indexOf('\n', index);
  return [text.lastIndexOf('\n', index) + 1, end < 0 ? text.length : end];
}

function runRule(name: string, content: string, report: (start: number, end: number) => void): void {
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    // secretlint's messages quote the secret, so none is ever built.
    createTranslator: () => (id) => ({ message: '', messageId: String(id), data: undefined }),
    report: ({ range }) => report(...range),
    ignore: () => undefined,
  };
  // Scanning rules read no other member, and with this name none of them turns to the file system.
  const source = { content, filePath: 'text.txt', ext: '.txt' } as SecretLintSourceCode;
  const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
  rule?.create(context, {}).file?.(source);
}

export function findWithSecretlint(text: string): Match[] {
  return runSecretlint(text).flatMap((finding) => {
    const kind = SCANNERS[finding.rule]?.kind ?? `${finding.rule}-token`;
    const [start, end] = secretWithin(text, finding);
    const value = text.slice(start, end);
    const isReal = kind === 'password' ? couldBePassword(value) : looksIssued(value);
    return isReal && !value.includes('"') ? [{ kind, start, end }] : [];
  });
}

const AWS_VALUE = /[^:=]*[:=]>?\s*["']?([\w/+=]{40})/dy;
const URL_SECRET = /:\/\/[^:/]*:([^@/]+)@|^https:.*\/(\w+)$/di;

/** Some rules report a whole URL, and the AWS rule a range that starts at the label and ends inside the key. */
function secretWithin(text: string, { rule, start, end }: SecretlintFinding): [number, number] {
  if (rule === 'aws') {
    AWS_VALUE.lastIndex = start;
    return AWS_VALUE.exec(text)?.indices?.[1] ?? [start, start];
  }
  const indices = URL_SECRET.exec(text.slice(start, end))?.indices;
  const inner = indices?.[1] ?? indices?.[2];
  return inner ? [start + inner[0], start + inner[1]] : [start, end];
}
