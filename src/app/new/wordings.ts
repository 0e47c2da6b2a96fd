import { dirname, resolve } from 'node:path';
import { objectIn, requestWithData } from '../../checks/judge.js';
import { CannotRunError, InputError } from '../../format/errors.js';
import { slugOf } from '../../format/layout.js';
import { namingOf } from '../../format/naming.js';
import type { Registry } from '../../format/registry.js';
import { wordingKey } from '../../format/spelling.js';
import type { PlannedTask } from '../../format/types.js';
import type { Model } from '../../harness/model.js';
import { loadRegistry } from '../../registry/load.js';
import { repositoryOf } from '../../registry/remote.js';
import { storeDrafts } from '../../registry/store.js';
import type { Admission } from '../../rules/admit.js';
import { skillsDirectlyIn } from '../../skill/find.js';
import { findSkills, readSkill, type Skill } from '../../skill/index.js';
import { type Effects, jobOf } from '../effects.js';
import { openModel } from '../model.js';
import { Refusal } from '../questions.js';
import { answersOf, type NewOptions, skillIn } from './options.js';
import { askTerms } from './plan.js';
import { askSkill, readRealText } from './readers.js';
import { DEFAULTS, withFlags } from './respondents.js';

const OF_EACH_KIND = 10;
const MOST_REQUESTS = 3;
const LONGEST_WORDING = 2000;
const SHOWN = { instructions: 8000, description: 1024, neighbours: 30 };

const INSTRUCTIONS = `You write test requests for an Agent Skill. An assistant sees only a skill's name and description, and decides from them whether to load it for a request.
- "select" holds requests that this skill should be loaded for. Vary their length, tone and wording. Make several of them state the need without the description's words.
- "nearMisses" holds requests that share words or a subject with the skill, but need something else, such as one of the neighbouring skills. A plainly unrelated request tests nothing.
Write each as a real user would, with concrete details, in the language of the description. Each must make sense as the first message of a conversation, and must not name the skill or speak of skills. Give as many of each kind as "wanted" says, and repeat none of "taken".`;

/** Has a model draft a plan of twenty wordings, half of them near misses, for the author to edit. */
export async function draftWordings(root: string, options: NewOptions, effects: Effects): Promise<Admission> {
  const job = jobOf(effects);
  const registry = await loadRegistry(root);
  const local = skillToDraftFor(root, options);
  const name = options.skill ?? local.name;
  const source = options.source ?? sourceOf(name, local, registry);
  if (source === undefined && !effects.person)
    throw new CannotRunError(`Nothing says where ${name} is published. Add --source OWNER/REPO.`);
  // Whatever can be refused is settled before the model is paid.
  const given = answersOf({ repeats: '1', allow: '', ...options, skill: name, source });
  const ask = withFlags(given, effects.person ?? DEFAULTS);
  const skill = await askSkill(ask, registry.config);
  const terms = await askTerms(ask, Array(2 * OF_EACH_KIND).fill({}));

  const model = await openModel(options, job);
  if (!model) throw new CannotRunError('A model drafts the wordings. Name its client with --judge-client NAME.');
  job.progress(`Asking the model for ${2 * OF_EACH_KIND} wordings.`);
  const { select, nearMisses, drafter, block } = await collect(model, { ...local, name });
  job.progress(`The model spent ${model.tokens.toLocaleString('en')} tokens.`);
  const count = select.length + nearMisses.length;
  const why = block ? `The model was blocked: ${block}` : 'The model gave too few usable wordings.';
  if (count === 0) throw new CannotRunError(`Nothing was written. ${why}\nTry again, or with another --judge-model.`);
  if (count < 2 * OF_EACH_KIND)
    job.progress(
      `${why}\nThe plan has ${select.length} that should select the skill and ${nearMisses.length} that should not. Add the rest by hand.`,
    );

  const tasks: PlannedTask[] = [
    ...select.map((text, index) => ({ id: `select-${index + 1}`, text })),
    ...nearMisses.map((text, index) => ({ id: `near-miss-${index + 1}`, text, expect: 'ignore' as const })),
  ];
  const [id, title] = [`${slugOf(name)}-wordings`, `Wordings for ${name}, drafted by ${drafter}`];
  const value = { schemaVersion: 1 as const, id, title, skill, ...terms, tasks };
  return storeDrafts(root, [{ kind: 'plan', value }], { observedAnew: true });
}

function skillToDraftFor(root: string, { folder, skill: name }: NewOptions): Skill {
  const [skill, another] =
    folder === undefined
      ? findSkills(root)
          .map(readSkill)
          .filter((each) => name === undefined || each.name === name)
      : [readSkill(skillIn(folder))];
  if (!skill || another) throw new CannotRunError('Say which skill to draft for: give its folder as --folder.');
  if (!skill.description)
    throw new InputError(`${skill.name} has no description to draft from. \`skill-compat doctor\` says why.`);
  return skill;
}

function sourceOf(name: string, { folder }: Skill, { config, plans }: Registry): string | undefined {
  const known = [...(config.skills ?? []), ...plans.map(({ skill }) => skill)].filter((each) => each.name === name);
  const [source, another] = new Set(known.map((each) => each.source));
  return source && !another ? source : repositoryOf(folder, {});
}

/** Asks again for what a reply lacked. A wording that names the skill, or repeats another, is dropped. */
async function collect(model: Model, skill: Skill) {
  const found = { select: [] as string[], nearMisses: [] as string[] };
  const about = describe(skill);
  const taken = () => [...found.select, ...found.nearMisses];
  let drafter: string | undefined;
  for (let requests = 0; requests < MOST_REQUESTS && taken().length < 2 * OF_EACH_KIND; requests++) {
    const wanted = { select: OF_EACH_KIND - found.select.length, nearMisses: OF_EACH_KIND - found.nearMisses.length };
    const form = '{"select": ["<a request>"], "nearMisses": ["<a request>"]}';
    const reply = await model.ask(requestWithData(INSTRUCTIONS, { ...about, wanted, taken: taken() }, form));
    if ('block' in reply) return { ...found, drafter, block: reply.block };
    drafter = reply.model;
    const lists = objectIn(reply.text);
    for (const kind of ['select', 'nearMisses'] as const)
      for (const item of [lists[kind]].flat()) {
        const text = typeof item === 'string' && item.length <= LONGEST_WORDING && readRealText(item);
        if (!text || text instanceof Refusal || namingOf(skill.name, text) !== 'unnamed') continue;
        const isNew = !taken().some((each) => wordingKey(each) === wordingKey(text));
        if (isNew && found[kind].length < OF_EACH_KIND) found[kind].push(text);
      }
  }
  return { ...found, drafter, block: undefined };
}

function describe(skill: Skill) {
  const brief = ({ name, description }: Skill) => ({ name, description: description?.slice(0, SHOWN.description) });
  const neighbours = skillsDirectlyIn(dirname(skill.folder)).filter((each) => resolve(each) !== skill.folder);
  return {
    skill: { ...brief(skill), instructions: skill.header.body.slice(0, SHOWN.instructions) },
    neighbours: neighbours.slice(0, SHOWN.neighbours).map(readSkill).map(brief),
  };
}
