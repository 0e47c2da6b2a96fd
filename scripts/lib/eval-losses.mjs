// Compares an eval file with the plan that was made of it. It shares no code with the importer, so that it can catch it.

const leavesOf = (value, parents = [], keys = []) =>
  value !== null && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, each]) =>
        leavesOf(each, [...parents, value], Array.isArray(value) ? keys : [...keys, key]),
      )
    : [{ value, parents, keys }];

/** Escapes and spacing differ between a text and the pattern or JSON that holds it. */
const lettersOf = (value) =>
  String(value)
    .replace(/\\[nt]/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** Keys that only tell one case or check from another, or say how much it counts. */
const LABEL = /^(?:id|name|label|type|kind|category|tags|metric|weight|points|severity|priority|critical)$/;
const ROUTES = /skill|expect|forbid|rout|trigger|activat|required|assert/i;
const ABOUT_SKILL = /skill|trigger|activat|invoke|fire|polarity/i;

function saysStayOut({ value, keys }) {
  const key = keys.at(-1) ?? '';
  if (key === 'value') return false;
  if (/negative|near.?miss|(?:^|[_-])(?:not|no|non)[_-]?(?:trigger|activat)/i.test(key)) return Boolean(value);
  if (/^(?:negative|near.?miss|(?:should.?)?not?.?(?:trigger|activate|use)|skip)$/i.test(value)) return true;
  return (value === false && /trigger|activat/i.test(key)) || (value === null && /^expected.?skill$/i.test(key));
}

/** The places in `file` whose value is neither in the plan nor spoken of in a note, and the near misses that were lost. */
export function silentLosses(file, plan, notes) {
  const inPlan = leavesOf(plan).flatMap(({ value, keys }) => [...keys, value]);
  const [kept, said] = [inPlan.map(lettersOf).join('\n'), notes.join('\n')];
  const tasks = new Map(plan.tasks.map((task) => [task.text.trim(), task]));
  const taskOf = (parent) =>
    (Array.isArray(parent) ? [] : Object.values({ ...parent, ...parent.vars }))
      .map((each) => typeof each === 'string' && tasks.get(each.trim()))
      .find(Boolean);

  const lost = leavesOf(file).filter((leaf) => {
    const { value, parents, keys } = leaf;
    const task = tasks.get(String(value).trim()) ?? parents.map(taskOf).findLast(Boolean);
    if (task && task.expect !== 'ignore' && saysStayOut(leaf) && !said.includes(`"${keys.at(-1)}"`)) return true;
    if (value === null || kept.includes(lettersOf(value))) return false;
    if (keys.some((key) => said.includes(`"${key}"`) || said.includes(`.${key}"`))) return false;
    if (LABEL.test(keys.at(-1)) || (keys.at(-1) === 'description' && parents.at(-1).vars)) return false;
    if (/^[a-z\d:-]+$/.test(value) && /(?:another|other) skill/.test(said) && ROUTES.test(keys.join())) return false;
    if (typeof value === 'boolean' && keys.some((key) => ABOUT_SKILL.test(key) || /negative|expect/i.test(key)))
      return false;
    if (task?.expect === 'ignore' && (ABOUT_SKILL.test(keys.at(-1)) || saysStayOut(leaf))) return false;
    if (task && /^(?:positive|use|(?:should.)?(?:trigger|activate))$/i.test(value)) return task.expect === 'ignore';
    if (/trigger|activat/i.test(value) && said.includes('only says whether')) return false;
    if (/tools$/.test(keys.at(-1)) && plan.allow) return false;
    if (/^(?:tool_called|output_\w+)$/.test(value) && task?.checks.some(({ kind }) => kind)) return false;
    if (keys.some((key) => /file|fixture/i.test(key)) && said.includes('input files')) return false;
    if (task && keys.some((key) => /file|fixture/i.test(key)))
      return !(task.files && kept.includes(lettersOf(String(value).split('/').pop())));
    // A case that was left out takes its fields with it.
    return task ? !/Left out, a check/.test(said) : !/Left out, because it /.test(said);
  });
  return [...new Set(lost.map(({ keys }) => keys.join('.')))];
}
