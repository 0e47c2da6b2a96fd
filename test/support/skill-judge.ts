import { skillFile } from '../harness/support.js';

/** Plays a judge by the lines that it is sent, and adds a quote of its own making. It stands alone, for the stand-in. */
export function skillJudge({ data }) {
  const patterns = { 'no-effect': /important for|your best|brilliant|making mistakes|尽力/, stale: /20[12]\d/ };
  const findings = Object.entries(data.lines).flatMap(([line, quote]) =>
    Object.keys(patterns)
      .filter((criterion) => patterns[criterion].test(quote))
      .map((criterion) => ({ criterion, line: Number(line), quote, reason: 'It fits the pattern.' })),
  );
  const invented = { criterion: 'no-end', line: 1, quote: 'Keep going for ever.', reason: 'Invented.' };
  return { text: JSON.stringify({ findings: [...findings, invented] }) };
}

/** On the gold set, that judge is reliable for `no-effect` and not for `stale`. */
export const JUDGED_SKILLS = {
  'skills/padded/SKILL.md': `${skillFile('padded')}Always do your best.\nUse the old form until 2021.\n`,
  'skills/sound/SKILL.md': skillFile('sound', 'Converts a recipe for more guests.'),
};
