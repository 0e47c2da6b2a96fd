import { slugOf } from '../format/layout.js';
import type { Plan, SkillIdentity } from '../format/types.js';
import type { Answers } from './answers.js';
import { readInputFiles } from './read-files.js';
import { readClientName } from './read-skill.js';
import { faultInShortCheck, permissionsFor, readShortCheck } from './short-checks.js';

/** The one-task plan that the task form describes. Its id ends in the issue's number, so no two issues share one. */
export function readPlan(answers: Answers, issue: number, skill: SkillIdentity): Plan {
  const title = answers.needed('purpose');
  const text = answers.needed('task');
  const files = readInputFiles(answers);
  const checks = answers.lines('checks').map((typed) => {
    const check = readShortCheck(typed, answers.form.messages);
    const fault = faultInShortCheck(typed, check);
    if (fault) answers.remark('checks', fault);
    return fault ? typed : check;
  });
  const typedClients = (answers.text('clients')?.split(/[,，、;]/) ?? []).filter((name) => name.trim());
  const clients = [...new Set(typedClients.map((name) => readClientName(answers, 'clients', name)))];
  const ticked = ['write', 'network', 'commands'].filter((permission) => answers.isTicked('allow', permission));
  const allowed = [...ticked, ...permissionsFor([{ checks }])];
  return {
    schemaVersion: 1,
    id: `${slugOf(skill.name)}-${issue}`,
    title,
    skill,
    clients: clients.length > 0 ? clients : undefined,
    allow: allowed.length > 0 ? Object.fromEntries(allowed.map((permission) => [permission, true])) : undefined,
    tasks: [
      {
        id: 'task',
        text,
        expect: answers.choice('expect', 'expect') === 'ignore' ? 'ignore' : undefined,
        files,
        checks: checks.length > 0 ? checks : undefined,
      },
    ],
  };
}
