import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CLIENTS = ['claude-code', 'codex', 'cursor', 'gemini-cli', 'opencode', 'github-copilot'];
const OUTCOMES = ['complete', 'complete', 'complete', 'partial', 'failed', 'awaiting-input'];
const TASKS = [
  'Write the announcement for version 2.0. We added export to CSV and PDF,\nand fixed the "empty table" bug. Keep it under 150 words.',
  '请把下面的素材整理成给老板看的周报，结论先行，不要编造数据。\n素材：修复了登录问题，完成两个页面，下周继续优化。',
  'Look at src/pages/settings.tsx and tell me why the form resets (see https://example.com/issues/42).',
];

const hex = (text) => createHash('sha256').update(text).digest('hex');

/** An invented report of about 2 KB, with all that makes a scanner work: digests, addresses, paths and Chinese. */
export function reportFor(index, skills) {
  const name = `skill-${index % skills}`;
  const round = Math.floor(index / skills);
  const client = CLIENTS[round % CLIENTS.length];
  const digest = `sha256:${hex(name)}`;
  const status = OUTCOMES[(index * 7 + round) % 11] ?? 'complete';
  return {
    schemaVersion: 1,
    id: `report-${String(index).padStart(6, '0')}-${client}`,
    testedAt: `2026-0${1 + (index % 9)}-${10 + (index % 19)}`,
    reporter: `tester-${round}`,
    origin: { kind: 'manual', url: `https://example.com/records/${index}` },
    skill: { name, source: 'example-org/skills', digest, commit: hex(`commit ${name}`).slice(0, 40) },
    client: {
      name: client,
      version: `1.${Math.floor(round / CLIENTS.length) % 50}.0`,
      os: 'linux',
      model: 'example-model-4',
    },
    installer: 'skills@1.5.22',
    discovery: { status: 'found', command: `npx skills@1.5.22 add example-org/skills --skill ${name} -y` },
    install: { status: 'identical', method: 'installer', scope: 'project', path: `.agents/skills/${name}`, digest },
    listing: { status: 'full' },
    runs: [
      {
        task: { text: `${TASKS[index % TASKS.length]} (${index % 97})`, fidelity: 'verbatim', naming: 'unnamed' },
        selection: {
          status: index % 13 ? 'selected' : 'not-selected',
          evidence: 'Seen in the first tool call of the transcript.',
        },
        outcome: {
          status,
          summary: 'It answered in the requested form.',
          checks: [
            { text: 'The conclusion comes first.', met: true },
            { text: '没有编造任何数字。', met: status === 'complete' },
          ],
        },
        usage: { seconds: 20 + (index % 40), tokens: 12000 + index },
      },
    ],
    limits: ['One task, one run.'],
  };
}

export function writeReport(root, report) {
  const file = join(root, 'compatibility-reports', report.skill.name, `${report.id}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(report, null, 2)}\n`);
}

export function writeRegistry(root, reports, skills, reword = (report) => report) {
  for (let index = 0; index < reports; index++) writeReport(root, reword(reportFor(index, skills)));
  return root;
}

const WORDS = TASKS.join(' ').match(/[a-z]+|[\u4e00-\u9fff]{2}/g);

/** The same report with every sentence its own, so that nothing which was scanned before helps. */
export function withOwnProse(report) {
  const sentence = (name, words) =>
    [...createHash('sha256').update(`${report.id} ${name}`).digest().subarray(0, words)]
      .map((byte) => WORDS[byte % WORDS.length])
      .join(' ');
  const [{ task, selection, outcome }] = report.runs;
  task.text = sentence('task', 30);
  selection.evidence = sentence('evidence', 15);
  outcome.summary = sentence('summary', 20);
  for (const check of outcome.checks) check.text = sentence(check.text, 8);
  return { ...report, limits: [sentence('limit', 10)] };
}
