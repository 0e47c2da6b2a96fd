// What a report says, for the terminal and the site alike. Nothing is left out.

import type { Report, Run } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import * as say from '../messages/en/results.js';
import { plural } from '../messages/en/words.js';
import { rounded } from '../messages/numbers.js';
import { type CountName, type History, type Observation, observe } from '../results/index.js';
import { lookOf } from './looks.js';
import { capitalised, code, dim, type Fact, type Line, marked } from './page.js';

const NOT_OBSERVED = marked('untested', 'Not observed');

const optionalCode = (text: string | undefined) => text && code(text);
const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');

/** A withdrawn report counts nowhere, but stays readable. */
export const shownIn = ({ withdrawn, ...standing }: Report, history: History | undefined): Observation[] =>
  observe([standing], withdrawn ? undefined : history);

function observed(seen: Observation): Line {
  const [look, count] = [lookOf(seen), say.counts[seen.count]];
  const status = marked(look, capitalised(say.status(seen.count, seen.status)));
  if (seen.cause) return [status, `, because ${say.cause(seen)}`];
  if (look === 'narrowed') return [status, ', on a narrower task only'];
  return look === 'weak' ? [status, dim(` (${count.label}. ${count.meaning})`)] : status;
}

export function conditionFacts({ testedAt, skill, client, origin, reporter, installer }: Report): Fact[] {
  return [
    ['Tested', testedAt],
    ['Client', say.client(client)],
    ['Model', client.model],
    ['System', client.os && termOf('os', client.os).label],
    ['Surface', client.surface && termOf('surface', client.surface).label],
    ['Settings', ...(client.settings?.length === 0 ? ['The defaults'] : (client.settings ?? []))],
    ['Other skills', client.otherSkills && (client.otherSkills.join(', ') || 'None')],
    ['Beside', ...(client.beside ?? []).map(({ source, skills }) => `${plural(skills, 'skill')} from ${source}`)],
    ['Installer', installer],
    ['Source', { text: skill.source, link: 'source' }],
    ['Commit', optionalCode(skill.commit), skill.committedAt && dim(skill.committedAt)],
    ['Digest', optionalCode(skill.digest)],
    ['With CRLF', optionalCode(skill.rawDigest)],
    ['Reporter', reporter && { text: reporter, link: 'user' }],
    [
      'Origin',
      origin ? termOf('originKind', origin.kind).meaning : 'Not stated',
      origin?.bySkillAuthor && "The skill's own author ran the test.",
      origin?.url && { ...code(origin.url), link: 'url' },
    ],
    ['Tool', origin?.tool],
  ];
}

export function layerFacts(
  { skill, discovery, install, listing, block }: Report,
  seen: readonly Observation[],
): Fact[] {
  const layer = (name: CountName) => {
    const observation = seen.find(({ count, run }) => count === name && !run);
    return observation ? observed(observation) : NOT_OBSERVED;
  };
  const method = [
    install?.method && termOf('installMethod', install.method).label,
    install?.scope && `${install.scope} scope`,
    install?.symlink && 'through a symbolic link',
  ];
  return [
    ['Blocked', block && layer('blocked'), block?.message],
    ['Discovery', layer('discovery'), discovery?.error],
    ['Command', optionalCode(discovery?.command)],
    ['Install', layer('install'), capitalised(method.filter(Boolean).join(', '))],
    ['Left out', ...(install?.leftOut ?? []).map(code)],
    ['Path', optionalCode(install?.path)],
    ['Digest there', install?.digest !== skill.digest && optionalCode(install?.digest)],
    [
      'Extra steps',
      ...(install?.extraSetup?.length === 0 ? ['None: the README sufficed.'] : (install?.extraSetup ?? [])),
    ],
    ['Listing', layer('listing'), listing?.evidence],
  ];
}

export const runTitle = (run: Run, number: number): string =>
  `Run ${number}${run.baseline ? ': baseline, with the skill not installed' : ''}`;

export function taskFacts(task: Run['task']): Fact[] {
  const conditions = sentences(
    termOf('fidelity', task.fidelity).meaning,
    termOf('naming', task.naming).meaning,
    task.expect === 'ignore' && termOf('expect', 'ignore').meaning,
    task.laterTurn && 'It was not the first message.',
    task.allow && say.permissions(task.allow),
  );
  return [
    ['Task', dim(conditions)],
    ['Context', task.context],
    ['Planned task', task.plan && { ...code(task.plan), link: 'task' }],
  ];
}

export function runFacts(run: Run, seen: readonly Observation[]): Fact[] {
  const { block, selection, outcome, usage } = run;
  // The counting rules take nothing from a baseline run, and no outcome from a near miss.
  const counted = (status: string, label: string) => {
    const observation = seen.find((each) => each.run === run && each.status === status);
    return observation ? observed(observation) : marked('neutral', label);
  };
  const used = Object.entries({
    second: usage?.seconds,
    token: usage?.tokens,
    turn: usage?.turns,
    'tool call': usage?.toolCalls,
  });
  const amounts = used.flatMap(([unit, amount]) =>
    amount === undefined ? [] : `${rounded(amount)} ${unit}${amount === 1 ? '' : 's'}`,
  );
  return [
    [
      'Blocked',
      block && counted(block.kind, termOf('blockKind', block.kind).label),
      block && dim(`${termOf('blockStage', block.stage).meaning} A block says nothing of the skill.`),
      block?.message,
    ],
    [
      'Selection',
      selection
        ? counted(selection.status, termOf('selection', selection.status).label)
        : !run.baseline && NOT_OBSERVED,
      selection?.evidence,
    ],
    [
      'Outcome',
      outcome ? counted(outcome.status, capitalised(say.status('outcome', outcome.status))) : NOT_OBSERVED,
      outcome?.summary,
    ],
    [
      'Checks',
      ...(outcome?.checks ?? []).flatMap(({ text, met, by, evidence }) => {
        const judge = by && `Judged by ${say.judge({ by, model: (by === 'model' && outcome?.judge) || null })}`;
        const grounds = [judge, evidence].filter(Boolean).join(': ');
        return [marked(met ? 'passed' : 'failed', `${met ? 'Met' : 'Not met'}: ${text}`), grounds && dim(grounds)];
      }),
    ],
    ['Usage', amounts.join(', ')],
  ];
}
