// Stands in for the `skills` command. What it does with a skill depends on the skill's name.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const [, source, ...flags] = process.argv.slice(2);
const flag = (name) => flags[flags.indexOf(name) + 1];
const skills = readdirSync(source, { recursive: true })
  .filter((path) => path.endsWith('SKILL.md'))
  .map((path) => join(source, path))
  .map((file) => ({ folder: dirname(file), name: /^---\nname: (.*)/.exec(readFileSync(file, 'utf8'))?.[1] }))
  .filter(({ name }) => name);

if (flags.includes('--list')) {
  console.log(skills.length > 0 ? `◇  Found \x1b[32m${skills.length}\x1b[39m skills` : 'No skills found');
  for (const { name } of skills) console.log(`│    \x1b[36m${name}\x1b[39m\n│      A description`);
  if (skills.some(({ name }) => name === 'long-list')) console.log('│\n'.repeat(1_000_000));
  if (!skills.some(({ name }) => name === 'cut-list')) console.log('└  Use --skill <name> to install specific skills');
  process.exit();
} else {
  const names = flags.slice(flags.indexOf('-s') + 1, flags.indexOf('-a'));
  for (const { folder, name } of skills.filter((skill) => names.includes(skill.name))) {
    const forClaude = flag('-a') === 'claude-code' && name !== 'misplaced';
    const target = join(flags.includes('-g') ? homedir() : '.', forClaude ? '.claude' : '.agents', 'skills', name);
    const filter = (path) => !path.endsWith('metadata.json');
    if (name !== 'missing') cpSync(folder, target, { recursive: true, filter });
    if (name === 'differs') writeFileSync(join(target, 'extra.md'), '');
  }
  console.log('Done!');
}
