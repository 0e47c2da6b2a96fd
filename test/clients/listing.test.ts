import { expect, test } from 'vitest';
import { NOTHING_ALLOWED } from '../../src/clients/client.js';
import { CLIENTS, clientNamed } from '../../src/clients/index.js';
import { addedEntry, listingOf } from '../../src/clients/listing.js';
import { KNOWN_CLIENT_NAMES } from '../../src/format/known-clients.js';

const SKILL = { name: 'pdf', description: 'Reads <b> & "tables".\nAlso forms.' };
const xml = (description) =>
  `<available_skills>\n<skill>\n<name>pdf</name>\n<description>${description}</description>\n</skill>\n</available_skills>`;
const inClaude = (line) => `Skills available for use with the Skill tool:\n\n${line}\n\nToday is Monday.`;
const inCodex = (...lines) =>
  `- \`r0\` = \`/system\`\n- \`r1\` = \`/project\`\n### Available skills\n${lines.join('\n')}\n</skills_instructions>`;
const inKimi = (entry) => `- A tool: Reads.\nCurrent available skills:\n### Project\n${entry}\n  Path: /pdf/SKILL.md\n`;

test('every known client has a module', () => {
  expect(CLIENTS.map((client) => client.name)).toEqual(KNOWN_CLIENT_NAMES);
});

test.each([
  ['claude-code', inClaude('- pdf: Reads &lt;b&gt; & "tables". Also forms.'), 'full'],
  ['claude-code', inClaude('- pdf: Reads &lt;b&gt; & "tab…'), 'shortened'],
  ['claude-code', inClaude('- pdf'), 'name-only'],
  ['claude-code', inClaude('- pdf: ---'), 'name-only'],
  ['codex', inCodex('- pdf: (file: r1/pdf/SKILL.md)'), 'name-only'],
  ['codex', inCodex('- pdf: Reads <b> & "tables". Also forms. (file: r1/pdf/SKILL.md)'), 'full'],
  ['gemini-cli', xml(SKILL.description), 'full'],
  ['github-copilot', xml('Reads &lt;b&gt; &amp; &quot;tables&quot;.\nAlso forms.\n'), 'full'],
  ['qwen-code', xml('\nReads &lt;b&gt; &amp; &quot;tables&quot;.\nAlso forms. (project)\n'), 'full'],
  ['qwen-code', xml('\nReads &lt;b&gt; &amp; &quot;tables&quot;. (project)\n'), 'shortened'],
  ['kimi-code', inKimi(`- pdf: ${SKILL.description}`), 'full'],
  ['kimi-code', inKimi('- pdf: Reads <b> & "tab...\n  When to use: Always.'), 'shortened'],
])('%s: %j is %s', (client, text, status) => {
  const [entry] = clientNamed(client).driver.listed(text);
  expect(listingOf(SKILL, entry).status).toBe(status);
});

test('a built-in skill of the same name is not mistaken for the installed one', () => {
  const listed = (...lines) => clientNamed('codex').driver.listed(inCodex(...lines));
  const builtIn = '- pdf: (file: r0/pdf/SKILL.md)';
  expect(addedEntry(listed(builtIn), listed(builtIn))).toBeUndefined();
  expect(addedEntry(listed(builtIn, '- pdf: (file: r1/pdf/SKILL.md)'), listed(builtIn)).location).toBe('/project/pdf/');
});

test.each([
  ['codex', ['', 'commands', 'write commands', 'write network commands']],
  ...['claude-code', 'gemini-cli', 'opencode', 'github-copilot', 'qwen-code', 'kilo'].map((client) => [
    client,
    ['', 'write', 'network', 'write network', 'write network commands'],
  ]),
  ...['pi', 'kimi-code'].map((client) => [client, ['', 'network', 'write network commands']]),
])('%s is run only under the permissions that it can be held to', (client, expected) => {
  const all = [
    '',
    'write',
    'network',
    'write network',
    'commands',
    'write commands',
    'network commands',
    'write network commands',
  ];
  const allow = (words) => ({
    ...NOTHING_ALLOWED,
    ...Object.fromEntries(words.split(' ').map((word) => [word, true])),
  });
  const skill = { frontmatter: {}, read: () => undefined };
  expect(all.filter((words) => !clientNamed(client).driver.cannotEnforce(allow(words), skill))).toEqual(expected);
});
