import { writeFiles } from './folders.js';

const INSTALLERS = ['skills@1.5.22', 'skills@1.7.4'];
const CLIENTS = [
  'claude-code',
  'codex',
  'gemini-cli',
  'opencode',
  'github-copilot',
  'qwen-code',
  'kilo',
  'pi',
  'kimi-code',
];
const ALL_BUT_CLAUDE = [...INSTALLERS, ...CLIENTS.slice(1)];
const DESCRIPTION = 'Formats a changelog. Use when asked for release notes.';
const BODY = '# Changelog\n\nGroup the changes by kind.\n';

export const skillText = (fields, body = BODY) => `---\n${fields.join('\n')}\n---\n${body}`;

const valid = (name, ...more) => skillText([`name: ${name}`, `description: ${DESCRIPTION}`, ...more]);
const described = (name, description) => skillText([`name: ${name}`, `description: ${description}`]);

/**
 * One skill for each thing that was tried in the real installers and clients, by folder. `droppedBy` is what was seen
 * in a probe, and `rule` is the load defect that explains it.
 */
export const BROKEN_SKILLS = [
  { folder: 'valid', text: valid('valid'), droppedBy: [] },
  { folder: 'crlf', text: valid('crlf').replaceAll('\n', '\r\n'), droppedBy: [] },
  { folder: 'folded', text: described('folded', `>\n  ${DESCRIPTION}\n  Also: notes #1.`), droppedBy: [] },
  { folder: 'no-frontmatter', text: BODY, rule: 'no-frontmatter', droppedBy: ALL_BUT_CLAUDE },
  { folder: 'bom', text: `\ufeff${valid('bom')}`, rule: 'byte-order-mark', droppedBy: ['skills@1.5.22', 'codex'] },
  {
    folder: 'unquoted-colon',
    text: described('unquoted-colon', 'Formats a changelog. Use when: asked for release notes.'),
    rule: 'unquoted-colon',
    droppedBy: [...INSTALLERS, 'github-copilot', 'pi', 'kimi-code'],
  },
  { folder: 'other-folder', text: valid('other-name'), rule: 'name-mismatch', droppedBy: [] },
  { folder: 'group/too-deep', text: valid('too-deep'), rule: 'too-deep', droppedBy: [] },
  {
    folder: 'lower-case-file',
    file: 'skill.md',
    text: valid('lower-case-file'),
    rule: 'file-name',
    droppedBy: [...INSTALLERS, ...CLIENTS.filter((name) => name !== 'pi')],
  },
  {
    folder: 'no-description',
    text: skillText(['name: no-description']),
    rule: 'no-description',
    droppedBy: ALL_BUT_CLAUDE.filter((name) => name !== 'github-copilot'),
  },
  {
    folder: 'no-name',
    text: skillText([`description: ${DESCRIPTION}`]),
    rule: 'no-name',
    droppedBy: [...INSTALLERS, 'gemini-cli', 'opencode', 'qwen-code', 'kilo', 'kimi-code'],
  },
  { folder: 'blank-line', text: `\n${valid('blank-line')}`, rule: 'frontmatter-not-first', droppedBy: ALL_BUT_CLAUDE },
  { folder: 'upper-name', text: valid('Upper Name'), rule: 'name-format', droppedBy: ['qwen-code'] },
  { folder: 'zz中文排版', text: valid('zz中文排版'), rule: 'name-not-ascii', droppedBy: ['github-copilot'] },
  {
    folder: 'long-description',
    text: described('long-description', `${DESCRIPTION} `.repeat(60).slice(0, 3031)),
    rule: 'description-too-long',
    droppedBy: ['github-copilot'],
  },
  {
    folder: 'hash-in-description',
    text: described('hash-in-description', 'Formats a changelog for release #1 and later ones.'),
    rule: 'description-cut',
    droppedBy: [],
  },
  { folder: 'manual-only', text: valid('manual-only', 'disable-model-invocation: true'), droppedBy: [] },
  { folder: 'internal', text: valid('internal', 'metadata:', '  internal: true'), droppedBy: [] },
  { folder: 'paths', text: valid('paths', 'paths: ["**/*.md"]'), droppedBy: [] },
  { folder: 'a'.repeat(65), text: valid('a'.repeat(65)), rule: 'name-format', droppedBy: ['codex', 'github-copilot'] },
  { folder: 'slash', text: valid('group/slash'), rule: 'name-format', droppedBy: ['github-copilot', 'qwen-code'] },
  { folder: 'claude-api', text: valid('claude-api'), rule: 'built-in-name', droppedBy: ['claude-code'] },
  {
    folder: 'emoji',
    text: described('emoji', '😀'.repeat(600)),
    rule: 'description-too-long',
    droppedBy: ['github-copilot'],
  },
  {
    folder: 'hint',
    text: valid('hint', 'argument-hint: [version]'),
    rule: 'field-type',
    droppedBy: ['github-copilot'],
  },
  { folder: 'flag', text: valid('flag', 'user-invocable: "true"'), rule: 'field-type', droppedBy: ['github-copilot'] },
  { folder: 'tools', text: valid('tools', 'allowed-tools: 3'), rule: 'field-type', droppedBy: ['github-copilot'] },
  { folder: 'metadata', text: valid('metadata', 'metadata: [a]'), rule: 'field-type', droppedBy: ['codex'] },
  { folder: 'shell', text: `${valid('shell')}Status: !\`git status\`\n`, rule: 'shell-on-load', droppedBy: [] },
];

/** Writes each of them under `parent`. */
export function writeBrokenSkills(parent, rows = BROKEN_SKILLS) {
  writeFiles(
    parent,
    Object.fromEntries(rows.map(({ folder, file = 'SKILL.md', text }) => [`${folder}/${file}`, text])),
  );
}
