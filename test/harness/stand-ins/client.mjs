// Stands in for Claude Code. `settings.json` beside it says how to misbehave, where to log, and what to replay.
import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const { fault, log, model, transcripts } = JSON.parse(readFileSync(new URL('settings.json', import.meta.url)));
const note = (entry) => appendFileSync(log, `${JSON.stringify(entry)}\n`);

if (process.argv.includes('--version') && fault !== 'no version') {
  console.log('9.0.0 (Claude Code)');
  process.exit();
}
if (fault === 'no version' || fault === 'crash') {
  console.error('Error: libexample.so is missing');
  process.exit(fault === 'crash' ? 0 : 127);
}

// It takes a marketplace's whole folder as each plugin.
const plugins = join(process.env.CLAUDE_CONFIG_DIR ?? '.', 'plugins');
if (process.argv[2] === 'plugin') {
  const [step, given] = [process.argv[3], process.argv.at(-1)];
  if (step === 'marketplace') {
    cpSync(given, join(plugins, 'market'), { recursive: true });
    const manifest = readFileSync(join(given, '.claude-plugin/marketplace.json'), 'utf8');
    if (manifest.includes('"official"')) {
      console.error("The name 'official' is reserved for official Anthropic marketplaces");
      process.exit(1);
    }
    note({ manifest, files: readdirSync(given).sort() });
  } else if (given.startsWith('refused@')) {
    console.error('Error: this plugin has an invalid manifest');
    process.exit(1);
  } else cpSync(join(plugins, 'market'), join(plugins, 'cache', given.split('@')[0]), { recursive: true });
  process.exit();
}

const task = await text(process.stdin);
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);
const own = process.argv.includes('user,project') ? join(plugins, '../skills') : undefined;
const installed = own && existsSync(own) ? own : '.claude/skills';
const skills = namesIn(installed);
const isProbe = process.env.ANTHROPIC_API_KEY === 'not-a-key';
const rowsOf = (name) =>
  readFileSync(join(transcripts, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');

function hang() {
  // In a process group of its own, as a client's commands are.
  const command = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { detached: true, stdio: 'ignore' });
  process.on('SIGTERM', () => {});
  setInterval(() => {}, 1000);
  return [process.pid, command.pid];
}

let pids;
if (isProbe && fault !== 'hang') {
  const ofPlugins = namesIn(join(plugins, 'cache')).flatMap((plugin) => {
    const folder = join(plugins, 'cache', plugin, 'skills');
    const manifest = join(folder, '../.claude-plugin/plugin.json');
    const prefix = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).name : plugin;
    return namesIn(folder).map((name) => [`${prefix}:${name}`, join(folder, name)]);
  });
  const offered = [...skills.map((name) => [name, join(installed, name)]), ...ofPlugins];
  const lines = offered.flatMap(([name, folder], index) => {
    if (process.argv.includes('--model=no-descriptions')) return [`- ${name}`];
    if (index >= 2 && process.argv.includes('--model=two-descriptions')) return [`- ${name}`];
    const description = /^description: (.*)/m.exec(readFileSync(join(folder, 'SKILL.md'), 'utf8'))?.[1];
    const kept = description?.slice(0, process.argv.includes('--model=cuts') ? 100 : undefined);
    return kept && name.length <= 64 ? [`- ${name}: ${kept}`] : [];
  });
  const heading =
    fault === 'new format' ? 'Skills:' : 'The following skills are available for use with the Skill tool:';
  lines.push('- built-in: A skill of the client itself.');
  const body = { tools: [{ name: 'Skill' }], system: `${heading}\n\n${lines.join('\n')}`, messages: [task] };
  note({ env: process.env, isProbe, skills });
  await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, { method: 'POST', body: JSON.stringify(body) });
} else if (isProbe) {
  pids = hang();
} else if (model) {
  const { answer } = await import('./model.mjs');
  if (await answer(model, task, skills, log)) pids = hang();
} else if (task.includes('hang')) {
  console.log(rowsOf('selected').slice(0, -2).join('\n'));
  pids = hang();
} else {
  const name = task.includes('refused') ? 'blocked-before-start' : skills.length > 0 ? 'selected' : 'not-selected';
  console.log(rowsOf(name).join('\n').replaceAll('Version 2.0 is out', `My key is ${process.env.ANTHROPIC_API_KEY}`));
}
note({ env: process.env, args: process.argv.slice(2), task, skills, isProbe, pids });
