import pLimit from 'p-limit';
import type { Model } from '../harness/model.js';
import { settleAll } from '../harness/probe.js';
import { plural } from '../messages/en/words.js';
import type { Diagnosis } from '../skill/doctor.js';
import { calibrationOf } from '../skill/judge/calibration.js';
import { withOpinions } from '../skill/judge/findings.js';
import { GOLD_SET } from '../skill/judge/gold-set.js';
import { type Answer, opinionsRequest, readOpinions } from '../skill/judge/opinions.js';
import { readSkill } from '../skill/read.js';
import { type Effects, jobOf } from './effects.js';
import { openModel } from './model.js';
import type { JudgeOptions } from './run/options.js';

const JOBS = 4;
const LONGEST_FILE = 200_000;

/** Asks a model about each SKILL.md in a request of its own. After a block it asks no more. */
class Judge {
  block: string | undefined;

  constructor(private readonly model: Model) {}

  async askAbout<Item extends { text: string }>(items: readonly Item[]): Promise<(Item & { answer: Answer })[]> {
    const limit = pLimit(JOBS);
    const asked = items.map((item) => limit(async () => ({ ...item, answer: await this.ask(item.text) })));
    await settleAll(asked);
    return Promise.all(asked);
  }

  private async ask(text: string): Promise<Answer> {
    if (text.trim() === '' || text.length > LONGEST_FILE)
      return { error: `SKILL.md is empty, or has over ${LONGEST_FILE.toLocaleString('en-GB')} characters.` };
    const today = new Date().toISOString().slice(0, 10);
    const reply = this.block === undefined ? await this.model.ask(opinionsRequest(text, today)) : { block: this.block };
    if ('block' in reply) {
      this.block = reply.block;
      return { error: 'The judge was blocked.' };
    }
    const opinions = readOpinions(reply.text, text);
    return opinions ? { ...opinions, model: reply.model } : { error: "The judge's reply was no list of findings." };
  }
}

/** The diagnoses with a judge's findings, after its calibration if that is asked for. */
export async function judged(
  diagnoses: readonly Diagnosis[],
  options: JudgeOptions & { calibrate?: boolean | undefined },
  effects: Effects,
) {
  const job = jobOf(effects);
  const model = await openModel(options, job);
  if (!model) return {};
  const judge = new Judge(model);
  if (options.calibrate) job.progress(`Asking the judge about the ${GOLD_SET.length} skills of the gold set.`);
  const calibration = options.calibrate ? calibrationOf(await judge.askAbout(GOLD_SET)) : undefined;

  if (diagnoses.length > 0) job.progress(`Asking the judge about ${plural(diagnoses.length, 'skill')}.`);
  const answered = await judge.askAbout(
    diagnoses.map((diagnosis) => {
      const skill = readSkill(diagnosis.folder);
      return { diagnosis, skill, text: skill.file?.content?.text ?? '' };
    }),
  );
  const skills = answered.map(({ diagnosis, skill, answer }) => withOpinions(diagnosis, skill, answer, calibration));
  return { skills, calibration, judge: { tokens: model.tokens, block: judge.block } };
}
