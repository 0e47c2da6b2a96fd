import { InputError } from '../../format/errors.js';
import { type Answers, Cancelled, Refusal, type Respondent, readAnswer } from '../questions.js';
import type { Draft } from './draft.js';

/** Takes each default, for when nobody can be asked. */
export const DEFAULTS: Respondent = {
  text: async ({ initial = '' }) => initial,
  async choose({ choices, initial = choices[0]?.value }) {
    if (initial === undefined) throw new Error('A question has no choices.');
    return initial;
  },
};

/** Answers from the flags, and passes the other questions on. */
export function withFlags(given: Answers, others: Respondent): Respondent {
  return {
    async text(question) {
      const typed = given[question.id];
      if (typed === undefined) return others.text(question);
      const value = readAnswer(question, typed);
      if (!(value instanceof Refusal)) return value;
      if (others !== DEFAULTS) return others.text({ ...question, initial: typed });
      throw new InputError(`--${question.id.replace(/-(\d+)$/, ' number $1')}: ${value.reason} Nothing was written.`);
    },
    choose: async (question) =>
      question.choices.find(({ value }) => value === given[question.id])?.value ?? others.choose(question),
  };
}

/** Keeps each answer as it is given. Those of an earlier sitting are taken as they are, or with `review` offered again. */
export function withDraft(draft: Draft, person: Respondent, review: boolean): Respondent {
  const isSettled = (id: string) => !review && draft.unfinished !== id;
  return {
    async text(question) {
      const kept = draft.answers[question.id];
      const value = kept !== undefined && isSettled(question.id) ? readAnswer(question, kept) : undefined;
      if (typeof value === 'string') return value;
      try {
        const answer = await person.text({ ...question, initial: kept ?? question.initial });
        draft.save(question.id, answer);
        return answer;
      } catch (error) {
        if (error instanceof Cancelled && error.typed !== '') draft.save(question.id, error.typed, false);
        throw error;
      }
    },
    async choose(question) {
      const kept = question.choices.find(({ value }) => value === draft.answers[question.id])?.value;
      if (kept !== undefined && isSettled(question.id)) return kept;
      const answer = await person.choose({ ...question, initial: kept ?? question.initial });
      draft.save(question.id, answer);
      return answer;
    },
  };
}
