import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { KeywordHit } from '../keywords.js';
import type { Match, Span } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { looksLikeRealToken } from '../randomness.js';
import { matchAt } from '../scanning.js';

interface Scanner {
  /** Every finding of the rule holds one of these. The rule runs only on the lines that do. */
  keywords: readonly string[];
  kind?: string;
  multiline?: true;
}

/**
 * The preset's rules by the end of their ids. Two are left out: `filter-comments` would let the scanned text switch
 * scanning off, and `gcp` judges whole files by their names.
 */
export const SCANNERS: Record<string, Scanner> = {
  aws: { keywords: ['access_key', 'accesskey'], kind: 'aws-key', multiline: true },
  privatekey: { keywords: ['private key'], kind: 'private-key', multiline: true },
  basicauth: { keywords: ['://'], kind: 'password' },
  'database-connection-string': { keywords: ['://'], kind: 'password' },
  slack: { keywords: ['xox', 'xapp-', 'hooks.slack.com'] },
  npm: { keywords: ['npm_'] },
  sendgrid: { keywords: ['sg.'] },
  shopify: { keywords: ['shppa_', 'shpca_', 'shpat_', 'shpss_'] },
  github: { keywords: ['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'] },
  gitlab: { keywords: ['glpat-'] },
  grafana: { keywords: ['glc_', 'glsa_'] },
  openai: { keywords: ['t3blbkfj'] },
  anthropic: { keywords: ['sk-ant-'] },
  groq: { keywords: ['gsk_'] },
  huggingface: { keywords: ['hf_'] },
  linear: { keywords: ['lin_api_'] },
  notion: { keywords: ['ntn_'] },
  '1password': { keywords: ['ops_ey'] },
  'hashicorp-vault': { keywords: ['hvs.', 'hvb.', 'hvr.'], kind: 'vault-token' },
  vercel: { keywords: ['vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'] },
  databricks: { keywords: ['dapi'] },
  docker: { keywords: ['dckr_pat_'] },
  figma: { keywords: ['figd_'] },
};

export const SECRETLINT_KEYWORDS = [...new Set(Object.values(SCANNERS).flatMap(({ keywords }) => keywords))];

/** Most URLs name no user, and then no rule has anything to find in them. */
const URL_WITH_LOGIN = /:\/\/[^:/\s]{1,256}:/y;

interface SecretlintFinding extends Span {
  rule: string;
}

/** The findings of secretlint's rules, with its own ranges. Its `lintSource` is asynchronous and far slower. */
export function runSecretlint(text: string, hits: readonly KeywordHit[]): SecretlintFinding[] {
  const candidates = hits.filter(({ keyword, index }) => keyword !== '://' || matchAt(URL_WITH_LOGIN, text, index));
  if (candidates.length === 0) return [];

  const findings: SecretlintFinding[] = [];
  for (const [rule, { keywords, multiline }] of Object.entries(SCANNERS)) {
    let scannedTo = 0;
    for (const { keyword, index } of candidates) {
      if (index < scannedTo || !keywords.includes(keyword)) continue;
      const [start, end] = multiline ? [0, text.length] : lineAround(text, index);
      runRule(rule, text.slice(start, end), (from, to) =>
        findings.push({ rule, start: start + from, end: start + to }),
      );
      scannedTo = end;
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

export function findWithSecretlint(text: string, hits: readonly KeywordHit[]): Match[] {
  return runSecretlint(text, hits).flatMap((finding) => {
    const kind = SCANNERS[finding.rule]?.kind ?? `${finding.rule}-token`;
    const [start, end] = secretWithin(text, finding);
    const value = text.slice(start, end);
    const isReal = kind === 'password' ? couldBePassword(value) : looksLikeRealToken(value);
    return isReal && !value.includes('"') ? [{ kind, start, end }] : [];
  });
}

const AWS_VALUE = /[^:=]*[:=]>?\s*["']?([\w/+=]{40})/dy;
const URL_SECRET = /:\/\/[^:/]*:([^@/]+)@|^https:.*\/(\w+)$/di;

/** Some rules report a whole URL, and the AWS rule a range that starts at the label and ends inside the key. */
function secretWithin(text: string, { rule, start, end }: SecretlintFinding): [number, number] {
  if (rule === 'aws') return matchAt(AWS_VALUE, text, start)?.indices?.[1] ?? [start, start];
  const indices = URL_SECRET.exec(text.slice(start, end))?.indices;
  const inner = indices?.[1] ?? indices?.[2];
  return inner ? [start + inner[0], start + inner[1]] : [start, end];
}
