import { KNOWN_CLIENT_NAMES } from '../../../format/known-clients.js';
import { VOCABULARY, type Vocabulary } from '../../../format/vocabulary.js';
import { README_WAS_ENOUGH } from './draft.js';

export interface Field {
  pointer: string;
  label: string;
  kind: 'line' | 'text' | 'tick' | 'choice';
  hint?: string | undefined;
  options?: readonly { value: string; label: string; meaning?: string }[];
  suggestions?: readonly string[];
  /** What leaving a choice empty means. */
  empty?: string;
}

const field =
  (kind: Field['kind']) =>
  (pointer: string, label: string, hint?: string): Field => ({ pointer, label, kind, hint });
const [line, text, tick] = [field('line'), field('text'), field('tick')];

const choice = (pointer: string, label: string, set: keyof Vocabulary, empty = 'Not observed'): Field => ({
  pointer,
  label,
  kind: 'choice',
  empty,
  options: Object.entries(VOCABULARY[set]).map(([value, term]) => ({ value, ...term })),
});

export const SUBJECT = [
  line('/skill/name', 'Skill name', 'As in SKILL.md, such as release-notes.'),
  line('/skill/source', 'Skill source', 'owner/repo, npm:package or an https address.'),
  { ...line('/client/name', 'Client', 'Pick one, or type the name of another.'), suggestions: KNOWN_CLIENT_NAMES },
  line('/client/version', 'Client version', 'The exact one, from --version.'),
  line('/testedAt', 'Test date', 'Year, month and day.'),
  choice('/client/os', 'Operating system', 'os', 'Not given'),
];

export const SETTING = [
  line('/client/model', 'Model'),
  choice('/client/surface', 'Surface', 'surface', 'Not given'),
  line('/skill/digest', 'Digest', 'skill-compat doctor prints it.'),
  line('/skill/commit', 'Commit'),
  text('/client/settings', 'Settings that differ from the defaults', 'One on each line.'),
  line('/reporter', 'Your GitHub login'),
  tick('/origin/bySkillAuthor', 'I wrote this skill'),
];

export const INSTALLATION = [
  line('/installer', 'Installer', 'With its version, such as skills@1.5.22.'),
  choice('/discovery/status', 'Did the installer find it?', 'discovery'),
  choice('/install/status', 'Did the files arrive?', 'install'),
  choice('/listing/status', 'Was it offered to the model?', 'listing'),
  text('/install/extraSetup', 'Steps beyond the README', 'One on each line.'),
  tick(README_WAS_ENOUGH, 'The README was enough'),
];

export const EARLY_BLOCK = [
  choice('/block/kind', 'What stopped the test?', 'blockKind', 'Nothing'),
  line('/block/message', 'Its error message'),
];

export const RETEST = [
  line('/follows/report', 'Id of the earlier report'),
  choice('/follows/as', 'Kind of retest', 'follows', 'None'),
];

export const LIMITS = [
  text('/limits', 'Limits', 'What this report does not show, one on each line. For example: One task, one run.'),
];

export function runFields(run: number) {
  const at = `/runs/${run}`;
  return {
    main: [
      text(`${at}/task/text`, 'Task', 'The message that you sent.'),
      choice(`${at}/task/fidelity`, 'Are those the exact words?', 'fidelity', 'Choose'),
      choice(`${at}/task/naming`, 'Did they point at the skill?', 'naming', 'Choose'),
      choice(`${at}/selection/status`, 'Selection', 'selection'),
      line(`${at}/selection/evidence`, 'Evidence', 'A tool call, a file read, or the word of the model.'),
      choice(`${at}/outcome/status`, 'Outcome', 'outcome', 'Not judged'),
      line(`${at}/outcome/summary`, 'Summary', 'What was delivered, and what was not.'),
    ],
    more: [
      choice(`${at}/block/kind`, 'What blocked the run?', 'blockKind', 'Nothing'),
      choice(`${at}/block/stage`, 'When?', 'blockStage', 'Never'),
      line(`${at}/block/message`, 'Error message'),
      choice(`${at}/task/expect`, 'What should happen?', 'expect', 'The default: it is used'),
      text(`${at}/task/context`, 'Context', 'Attachments, open files, earlier turns.'),
      tick(`${at}/task/laterTurn`, 'It was not the first message'),
      tick(`${at}/baseline`, 'Baseline: the skill was not installed'),
    ],
  };
}

export function checkFields(run: number, check: number): Field[] {
  const at = `/runs/${run}/outcome/checks/${check}`;
  const options = [
    { value: 'true', label: 'Met' },
    { value: 'false', label: 'Not met' },
  ];
  return [
    line(`${at}/text`, `Check ${check + 1}`),
    {
      pointer: `${at}/met`,
      label: `Was check ${check + 1} met?`,
      kind: 'choice',
      options,
      empty: 'Not judged: leave it out',
    },
  ];
}

/** The label of the field at a pointer, if the form has one. */
export function labelAt(pointer: string): string | undefined {
  const [run = 0, check = 0] = pointer.match(/\d+/g)?.map(Number) ?? [];
  const { main, more } = runFields(run);
  const fields = [SUBJECT, SETTING, INSTALLATION, EARLY_BLOCK, RETEST, LIMITS, main, more, checkFields(run, check)];
  const label = fields.flat().find((each) => each.pointer === pointer)?.label;
  return label && pointer.startsWith('/runs/') ? `Run ${run + 1}: ${label}` : label;
}
