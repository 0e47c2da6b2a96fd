import { random } from './random.mjs';

const MIB = 1024 * 1024;

/** A clean, pretty-printed report of about 2 KB. */
export function cleanReport(seed) {
  const r = random(seed);
  const run = (text) => ({
    task: { text, fidelity: 'verbatim', naming: 'unnamed' },
    selection: { status: 'selected', evidence: 'It read ~/.codex/skills/release-notes/SKILL.md before anything else.' },
    outcome: {
      status: 'complete',
      summary: 'Wrote the announcement.\nIt lists the export feature and links the guide.',
    },
    usage: { seconds: 41, tokens: Number(r.digits(5)) },
  });
  const report = {
    schemaVersion: 1,
    id: `2026-12-20-codex-release-notes-${r.hex(8)}`,
    testedAt: '2026-12-20',
    origin: { kind: 'transcribed', url: 'https://github.com/example-org/skills/issues/12' },
    skill: { name: 'release-notes', source: 'example-org/skills', digest: `sha256:${r.hex(64)}`, commit: r.hex(40) },
    client: { name: 'codex', version: '0.177.3', os: 'linux' },
    installer: 'skills@1.5.22',
    discovery: { status: 'found' },
    install: { status: 'identical', method: 'installer' },
    runs: [
      run('Announce version 2.0: added export.\nKeep it short.'),
      run('请为 2.0 版本写一份发布说明，重点介绍导出功能。\n语气正式。'),
    ],
    limits: ['Two tasks, one run each, on one machine.', '没有测试其他客户端。'],
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

const fill = (fragment) => fragment.repeat(Math.floor(MIB / fragment.length));

function fillWith(make) {
  const r = random(1);
  let text = '';
  while (text.length < MIB) text += make(r);
  return text.slice(0, MIB);
}

const FRAGMENTS = [
  'a',
  'A1',
  'aB3',
  ' ',
  '\\',
  '\\n',
  '"',
  '@',
  'a@',
  'a@a.',
  'a.a@b.co ',
  '://',
  'a://a:',
  'https://a:b@',
  'https://hooks.a/',
  'postgres://a:',
  'key',
  'key=',
  'key:',
  'token ',
  'password=',
  'password:"',
  'pwd=a1',
  '密码',
  'cookie:a=',
  'Basic ',
  'sk-',
  'sk-a1',
  'xoxb-',
  'eyJ',
  'eyJhbGciOiJI-',
  'ghp_',
  'SG.',
  'a1-',
  'aB/',
  '/home/',
  '/home/kim',
  'C:\\Users\\',
  '-Users-',
  '%2F',
  '\u001b[1m',
  '[1;',
  ' -p',
  'mysql -pa1',
  '$ ',
  '<user>',
  '[redacted:a]',
  'key>',
  'secret_access_key=',
  `${'-'.repeat(5)}BEGIN PRIVATE KEY${'-'.repeat(5)}`,
  'END PRIVATE KEY ',
  'npm_\n',
  '1',
  '1 ',
  '+1 415 ',
  '+14155550132,',
  '010-1234-5678,',
  'tel 1234567 ',
  '１',
  'DE12 ',
  'a.corp',
  '.local ',
  'a@b ',
  'a(at)',
  '王@',
  'password is ',
  'password for a to ',
  'パスワードは',
  'echo a',
  'curl -b a=',
  'account ',
  '-rw-r--r-- 1 ',
  'a,password\n',
  'password,',
  'ssh ',
];

/** Texts of 1 MiB that would show a scan that is worse than linear, by name. */
export const HOSTILE = {
  ...Object.fromEntries(FRAGMENTS.map((fragment) => [`${JSON.stringify(fragment)} repeated`, () => fill(fragment)])),
  'one line of Base64': () => fillWith((r) => r.bytes(300).toString('base64')),
  'tokens on one line': () => fillWith((r) => `ghp_${r.b62(36)} `),
  'tokens in one run': () => fillWith((r) => `token=${r.b62(60)}&a=`),
  'labelled lines': () => fillWith((r) => `API_KEY=${r.hex(32)}\n`),
  'coloured tokens in JSON': () => fillWith((r) => `\\u001b[31msk-${r.b62(32)}\\u001b[0m%20\\n`),
};
