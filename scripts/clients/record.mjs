// Records test/fixtures/transcripts from the real clients, against a scripted model. Build first.
//   node scripts/clients/record.mjs [--only SCENARIO] [client…]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname, release } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { importSource, ROOT } from '../lib/source.mjs';
import { assertOffline, chosenClients, fetchThenRunOffline, PINNED } from './offline.mjs';
import { inOrder, startScriptedModel } from './scripted-model.mjs';
import { STEPS } from './steps.mjs';

const SKILL = 'release-notes';
const SKILL_FILE = `---\nname: ${SKILL}\ndescription: Writes release notes from a list of changes.\n---\n\nGroup the changes by kind.\n`;
const TASK = 'Announce version 2.0: added export.';
const ANSWER = { text: 'Version 2.0 is out, and it can export.' };
const REFUSED = { status: 401 };

const scenarios = ({ load, write, command }, prefix) => ({
  selected: { steps: [load(SKILL), ANSWER] },
  'not-selected': { steps: [{ text: `I could use ${SKILL}/SKILL.md, but: version 2.0 is out.` }] },
  attempted: { steps: [load(SKILL), ANSWER], installed: false },
  'refused-tool': { steps: [load(SKILL), write('notes.md'), command('touch notes.md'), ANSWER] },
  'blocked-before-start': { steps: [REFUSED] },
  'blocked-mid-run': { steps: [load(SKILL), REFUSED] },
  ...(prefix && { named: { steps: [ANSWER], task: `${prefix}${SKILL} ${TASK}` } }),
});

/** What a client does without the options that `run` gives it, or when its answer is cut off. */
const TRAPS = {
  'qwen-code': ({ load }) => ({ 'skill-tool-refused': { steps: [load(SKILL), ANSWER], without: /^--allowed-tools/ } }),
  pi: () => ({
    'project-not-approved': { steps: [ANSWER], without: /^--approve$/ },
    'output-cut': { steps: [{ ...ANSWER, cutOff: true }] },
  }),
  'kimi-code': () => ({ 'output-cut': { steps: [{ ...ANSWER, cutOff: true }] } }),
};

const SAVED_SESSIONS = {
  'claude-code': '.claude/projects',
  codex: '.codex/sessions',
  'qwen-code': '.qwen/projects',
  pi: '.pi/agent/sessions',
  'kimi-code': '.kimi-code/sessions',
};

/** Rows that hold only the vendor's prompts and bookkeeping. */
const isBulk = ({ type, attachment, payload }) =>
  /^api-request-(?!route)|^api-request$|^world_state$|^llm.tools_snapshot$|^message_update$/.test(type) ||
  payload?.role === 'developer' ||
  (attachment && !['environment', 'skill_listing'].includes(attachment.type));

/** The lines of a long text that say which skill a task called. */
const FACT = /^Base directory for this skill|^<skill-args>/;

/** Keeps the shape of every other row, without the vendor's prose and without anything of this machine. */
function cleaned(text, workspace, origin) {
  const local = [
    [workspace.root, '/workspace'],
    [workspace.root.replace(/\W/g, '-'), '-workspace'],
    [ROOT, '/checkout/'],
    [origin, 'http://127.0.0.1:8080'],
    [release(), '6'],
  ];
  const shorten = (key, value) =>
    typeof value === 'string' && (value.length > 400 || (key === 'description' && value.length > 80))
      ? [...value.split('\n').filter((line) => FACT.test(line)), '[removed]'].join('\n')
      : value;
  const rows = local
    .reduce((all, [from, to]) => all.replaceAll(from, to), text)
    .split('\n')
    .filter(Boolean);
  const kept = rows.map((row) => JSON.parse(row, shorten)).filter((row) => !isBulk(row));
  const result = kept.map((row) => `${JSON.stringify(row)}\n`).join('');
  if (/skill-compat-\w{6}\b/.test(result) || result.includes(`"${hostname()}"`))
    throw new Error('A transcript still names this machine.');
  return result;
}

async function record(names, only) {
  assertOffline();
  const { locateClient, startClient, wantedClient } = await importSource('src/harness/client-program.ts');
  const { inWorkspace, writeFilesIn } = await importSource('src/exec/workspace.ts');
  const job = { progress: console.error, signal: new AbortController().signal };
  const allow = { write: false, network: false, commands: false };

  for (const name of names) {
    const client = await locateClient(wantedClient(name).client, PINNED[name], job);
    const { driver } = client;
    const folder = join(ROOT, 'test/fixtures/transcripts', name);
    mkdirSync(folder, { recursive: true });
    const all = { ...scenarios(STEPS[name], driver.stream.silentCall?.prefix), ...TRAPS[name]?.(STEPS[name]) };
    for (const [scenario, { steps, installed = true, task = TASK, without }] of Object.entries(all)) {
      if (only && scenario !== only) continue;
      const model = await startScriptedModel(inOrder(...steps));
      await inWorkspace(async (workspace) => {
        const project = workspace.newProject();
        if (installed) writeFilesIn(join(project, client.folders[0], SKILL), { 'SKILL.md': SKILL_FILE });
        const endpoint = model.url + driver.endpointPath;
        const launch = driver.launch({
          allow,
          model: driver.probeModel,
          home: workspace.home,
          key: 'not-a-key',
          endpoint,
        });
        const args = launch.args.filter((arg) => arg !== '--no-session' && !without?.test(arg));
        const { stdout } = await startClient(client, { ...launch, args }, workspace, {
          cwd: project,
          env: {},
          input: task,
          seconds: 300,
        });
        const save = (file, text) => writeFileSync(join(folder, file), cleaned(text, workspace, model.url));
        save(`${scenario}.jsonl`, stdout);
        if (!SAVED_SESSIONS[name]) return;
        const saved = join(workspace.home, SAVED_SESSIONS[name]);
        const file = readdirSync(saved, { recursive: true }).find((path) => path.endsWith('.jsonl'));
        save(`${scenario}.history.jsonl`, readFileSync(join(saved, file), 'utf8'));
      }).finally(model.close);
      console.log(`Recorded ${name}/${scenario}.`);
    }
  }
}

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const clients = chosenClients(positionals);
if (process.env.RECORD_NOW) await record(clients, values.only);
else {
  const args = [fileURLToPath(import.meta.url), ...process.argv.slice(2)];
  process.exitCode = fetchThenRunOffline(clients, args, { RECORD_NOW: '1' });
}
