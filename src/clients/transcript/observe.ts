import { blockKindOf } from '../../format/blocks.js';
import type { Run, Selection } from '../../format/types.js';
import { excerpt } from './excerpt.js';
import { isCalled, whoseLoad } from './namesakes.js';
import type { Session, Turn } from './session.js';

export type Observed = Pick<Run, 'block' | 'selection' | 'outcome' | 'usage'>;

export interface Question {
  session: Session;
  turn: Turn;
  skill: string;
  task: string;
  /** Where the skill was installed in the project, if that is known. A skill of its name from elsewhere is another. */
  folder?: string | undefined;
  /** The skill has `user-invocable: false`, so it is missing where a client lists its skills as commands. */
  isNoCommand?: boolean;
}

/** Why a run that did not load the skill is no miss. */
export type Doubt = 'unfinished' | 'gap' | 'subagent' | 'namesake' | 'called' | 'loaded-before' | 'not-offered';

function blockOf({ began, ending, error, toolFault }: Turn): Run['block'] {
  const fault = toolFault === undefined ? undefined : { message: toolFault, kind: 'local' as const };
  const cause = ending?.how === 'blocked' ? ending.error : (fault ?? (ending ? undefined : error));
  return (
    cause && {
      kind: 'kind' in cause ? cause.kind : blockKindOf(cause),
      stage: began ? 'mid-run' : 'before-start',
      message: excerpt(cause.message) || 'The client reported an error, and gave no message.',
    }
  );
}

/** What one turn shows of a skill, and no more. A finished answer is no outcome, since it may be a question. */
export function observe(question: Question): Observed {
  const { began, ending, tokens, seconds, toolCalls } = question.turn;
  const block = blockOf(question.turn);
  if (!began) return { block };
  return {
    block,
    selection: loadOf(question) ?? (block || doubtAbout(question) ? undefined : missOf(question)),
    outcome: ending?.how === 'broke-off' && !block ? { status: 'failed', summary: ending.why } : undefined,
    usage: ending && !block ? { seconds, tokens, toolCalls } : undefined,
  };
}

const loadsBy = ({ session, skill, folder }: Question, turn: Turn, whose: ReturnType<typeof whoseLoad>) =>
  turn.loads.filter(
    (load) => load.status !== 'looked' && whoseLoad(load, { skill, folder, offered: session.offered }) === whose,
  );

/** The task's words, and the one with which it would make the client load the skill unseen. */
function callIn({ session, skill, task }: Question) {
  const prefix = session.format?.silentCall?.prefix;
  return {
    call: `${prefix}${skill}`,
    words: prefix ? task.split(/[^\p{L}\p{N}/$:_-]+/u).map((word) => word.replace(/:$/, '')) : [],
  };
}

function loadOf(question: Question): Selection | undefined {
  const { session, turn, skill } = question;
  const loads = loadsBy(question, turn, 'own');
  const loaded = loads.find(({ status }) => status === 'loaded');
  if (loaded) return { status: 'selected', evidence: loaded.evidence() };
  const { call, words } = callIn(question);
  if (
    session.format?.silentCall?.loadsIfOffered &&
    words[0] === call &&
    session.offered?.some(({ name }) => name === skill)
  ) {
    const evidence = `The task starts with ${call}, which the client lists as a skill and expands before the model starts.`;
    return { status: 'selected', evidence };
  }
  // A second try, which worked, may be among the lost events.
  return loads[0] && !turn.hasGap ? { status: 'attempted', evidence: loads[0].evidence() } : undefined;
}

/** A miss is recorded only from a whole, readable run in which the client could have loaded the skill. */
export function doubtAbout(question: Question): Doubt | undefined {
  const { session, turn, skill } = question;
  const { call, words } = callIn(question);
  const earlier = session.turns.slice(0, session.turns.indexOf(turn));
  if (turn.hasGap) return 'gap';
  if (turn.ending?.how !== 'finished' || !turn.began) return 'unfinished';
  if (turn.pending.size > 0) return 'gap';
  if (words.some((word) => word[0] === call[0] && (word === call || word.endsWith(`:${skill}`)))) return 'called';
  if (earlier.some((each) => loadsBy(question, each, 'own').some(({ status }) => status === 'loaded')))
    return 'loaded-before';
  if (loadsBy(question, turn, 'unsure').length > 0) return 'namesake';
  if (!question.isNoCommand && session.offered?.every(({ name }) => !isCalled(skill, name))) return 'not-offered';
  return turn.subagents.size > 0 ? 'subagent' : undefined;
}

function missOf({ turn, skill }: Question): Selection {
  const other = turn.loads.find(({ status }) => status === 'loaded');
  // A skill's name is inside its file, and its folder may have any name, so a failed read could be of this one.
  const failedRead = !other && turn.loads.find(({ byFile, status }) => byFile && status === 'failed');
  if (failedRead) {
    const evidence = `${failedRead.evidence()} (The folder has another name, so it may have meant another skill.)`;
    return { status: 'attempted', evidence };
  }
  const looked = turn.loads.some(({ status, name }) => status === 'looked' && isCalled(skill, name));
  const what = looked ? "the model read only the skill's frontmatter" : 'no tool call asked for the skill';
  const namesake = isCalled(skill, other?.name) ? ', which is another skill of that name' : '';
  const instead = other?.name ? ` It loaded "${excerpt(other.name, 80)}"${namesake}.` : '';
  return { status: 'not-selected', evidence: `The run reached its end, and ${what}.${instead}` };
}

/** The other skills that the model loaded in a turn, by the client's names for them. */
export const otherSkillsLoaded = (question: Question): string[] => [
  ...new Set(
    loadsBy(question, question.turn, 'other').flatMap(({ status, name }) => (status === 'loaded' && name) || []),
  ),
];
