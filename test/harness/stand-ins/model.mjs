// Lets a test's function play the model behind the stand-in client, and prints what it does as Claude Code would.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const row = (fields) => console.log(JSON.stringify({ session_id: 'stand-in', ...fields }));

/**
 * The function gets `{ task, skills, data, model, read, flag, runsSoFar }`: `skills` has each SKILL.md by its name, and
 * `data` is the JSON in a request to a judge. It gives `{ load, text, files, links, error, hang, wait, model }`.
 * The result says whether to hang.
 */
export async function answer(source, task, names, log) {
  const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  const hasTools = process.argv[process.argv.indexOf('--tools') + 1] !== '';
  const asked = process.argv.find((each) => each.startsWith('--model='))?.slice('--model='.length) ?? 'usual-model';
  const step = new Function(`return ${source}`)()({
    task,
    skills: Object.fromEntries(names.map((name) => [name, read(`.claude/skills/${name}/SKILL.md`)])),
    data: hasTools ? undefined : JSON.parse(task.split('\n').find((line) => line.startsWith('{'))),
    model: asked,
    read,
    flag: (name) => existsSync(join(dirname(log), name)),
    runsSoFar: (read(log) ?? '').split('"isProbe":false').length - 1,
  });
  const { load, text = 'Done.', files = {}, links = {}, error, model = asked } = step;
  await sleep(step.wait ?? 0);
  row({
    type: 'system',
    subtype: 'init',
    tools: hasTools ? ['Skill'] : [],
    model,
    skills: names,
    claude_code_version: '9.0.0',
  });
  if (step.hang) return true;
  if (error) {
    row({ type: 'result', subtype: 'success', is_error: true, result: error });
    return false;
  }
  const say = (block) => row({ type: 'assistant', message: { role: 'assistant', model, content: [block] } });
  if (load) {
    say({ type: 'tool_use', id: 'call', name: 'Skill', input: { skill: load } });
    const result = { type: 'tool_result', tool_use_id: 'call', content: `Launching skill: ${load}` };
    row({ type: 'user', message: { role: 'user', content: [result] } });
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  for (const [path, target] of Object.entries(links)) symlinkSync(target, path);
  const said = typeof text === 'string' ? text : JSON.stringify(text);
  say({ type: 'text', text: said });
  const usage = { input_tokens: 80, output_tokens: 20 };
  row({ type: 'result', subtype: 'success', is_error: false, result: said, stop_reason: 'end_turn', usage });
  return false;
}
