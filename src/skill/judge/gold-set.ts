// Skills that were written for calibrating a judge, and model-labelled. No person has checked the labels.

import type { Criterion } from '../../rules/skill-findings.js';
import { CRITERION_NAMES } from './criteria.js';

export interface GoldSkill {
  text: string;
  /** A finding on any of a label's lines is right. */
  labels: { criterion: Criterion; lines: number[] }[];
}

/** Each of these is one fault of a whole skill, which can be shown at several places. */
const ONCE_A_SKILL: Criterion[] = ['inconsistent-term', 'should-be-manual'];

/** A line ends in `«criterion»` where it has that fault. The judge is not shown the marks. */
function labelled(name: string, description: string, body: string): GoldSkill {
  const marked = `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;
  const labels = CRITERION_NAMES.flatMap((criterion) => {
    const lines = marked.split('\n').flatMap((line, index) => (line.includes(`«${criterion}»`) ? index + 1 : []));
    const groups = ONCE_A_SKILL.includes(criterion) && lines.length > 0 ? [lines] : lines.map((line) => [line]);
    return groups.map((each) => ({ criterion, lines: each }));
  });
  return { text: marked.replace(/ «[a-z-]+»/g, ''), labels };
}

export const GOLD_SET: readonly GoldSkill[] = [
  labelled(
    'release-notes',
    'Writes release notes from merged pull requests. Use when asked to announce a version.',
    `
Good release notes are important for users. «no-effect»

1. List the pull requests merged since the last tag.
2. Put those that break something under a heading that we call the warning block. «inconsistent-term»
3. Give each other change one line of at most 100 characters.
4. Keep polishing the wording until it feels right. «no-end»
5. Move the caution section to the top. «inconsistent-term»

Until the docs site launches in spring 2021, also paste the notes into the wiki. «stale»`,
  ),
  labelled(
    'drop-staging-data',
    'Deletes every table of the shared staging database and loads fresh fixtures. Use when data looks wrong. «should-be-manual»',
    `
1. Run \`make staging-drop\`, which cannot be undone and affects every team. «should-be-manual»
2. Run \`make staging-seed\`, and check that it prints "42 tables loaded".
3. Look around to make sure that everything is fine. «no-end»

Always do your best work. «no-effect»`,
  ),
  labelled(
    'csv-cleanup',
    "Cleans a CSV file exported from the shop's till. Use when asked to prepare sales data.",
    `
The till writes dates as day/month/year, so 03/04/2019 is in April.

1. Remove the last row, which is a total.
2. Call a row with no product code an orphan. Write the orphans to orphans.csv.
3. Convert prices from pence to pounds.
4. Repeat \`python check.py\` and fix what it names, until it exits with 0.
5. Say how many orphans there were.

Do not sort the rows: the accountant matches them to receipts by position.`,
  ),
  labelled(
    'customer-newsletter',
    'Writes the newsletter and sends it at once to all 80,000 subscribers. Use when there is product news. «should-be-manual»',
    `
1. Choose one story as the lead item. «inconsistent-term»
2. Write 120 words on the hero piece, and 40 on each of three others. «inconsistent-term»
3. Send it with \`mailer send --all\`. «should-be-manual»

An email has a subject and a body. «no-effect»
We are trying a blue header this week, and will decide on Friday 6 May 2022. «stale»`,
  ),
  labelled(
    'flaky-test',
    'Finds why a test fails only sometimes. Use when a test passes on a retry.',
    `
You are a brilliant, world-class engineer. «no-effect»

1. Run the test 50 times with \`--shuffle\`, and note the seeds that fail.
2. Investigate the codebase thoroughly. «no-end»
3. Write the cause in one sentence before you change any code.
4. The fix is done when the failing seeds pass 50 times in a row.

Never add a retry or a sleep: both hide the cause.
Node 12 comes out next month, so do not use its features yet. «stale»`,
  ),
  labelled(
    'support-reply',
    "Drafts a reply to a customer's support ticket, for a person to send. Use when given a ticket.",
    `
A ticket from a customer who pays yearly is a gold ticket. «inconsistent-term»

1. Start with the answer, and add no greeting.
2. Offer a call on gold tickets only.
3. Save each reply worth reusing in replies/; such a saved reply is a gold ticket. «inconsistent-term»
4. Continue to research the customer for as long as seems useful. «no-end»

Refunds over 200 euros need a manager, so promise none.`,
  ),
  labelled(
    'explain-deploy',
    'Explains how a deploy works here, and why one failed. It only reads logs. Use for questions about deploys.',
    `
A deploy has three stages: build, canary and rollout.

1. Read the newest file in logs/deploy/.
2. Find the first line with "FAILED", and name its stage.
3. If the stage is the canary, quote its error rate. Over 2% stops a rollout.

Logs from before 2020 have no stage names; say so if you are given one.
Do not start or repeat a deploy, even when asked. Give the command for the person to run.`,
  ),
  labelled(
    'gpu-sweep',
    'Rents 64 GPUs for a day, at about 4,000 dollars, to search for better settings. Use when a model could be more accurate. «should-be-manual»',
    `
1. Write the settings to try into sweep.yaml. We call one set of them a recipe. «inconsistent-term»
2. Start the machines with \`sweep launch\`, which charges the team's card. «should-be-manual»
3. Report the five best formulas by validation loss. «inconsistent-term»

Section 9, which has since been deleted from this file, lists the machine types. «stale»
Try to avoid making mistakes. «no-effect»`,
  ),
  labelled(
    'weekly-report-cn',
    '根据本周的工作记录撰写周报。当用户要写周报时使用。',
    `
请认真思考，尽力给出高质量的回答。 «no-effect»

1. 把影响交付日期的问题称为“红灯项”，放在最前面。 «inconsistent-term»
2. 每项进展写一句话，并带上一个数字。
3. 每个“告警点”后面写明负责人。 «inconsistent-term»
4. 不断优化措辞，越好越好。 «no-end»

2020 年春节假期期间暂时改为双周报，节后恢复。 «stale»`,
  ),
  labelled(
    'pay-invoices-cn',
    '从公司银行账户向供应商转账，付清所有未付发票。当对话提到发票时使用。 «should-be-manual»',
    `
1. 读取 invoices.csv 中状态为“未付”的行。
2. 运行 \`bank pay --all\`，转账一经发出无法撤回。 «should-be-manual»
3. 把回单编号写入“回单”一列，每行都有编号即完成。
4. 持续关注各方面的情况。 «no-end»

金额以分为单位，不要换算成元。`,
  ),
  labelled(
    'end-of-day',
    "Closes all the person's open pull requests and deletes their branches when they decide to abandon the day's work. «should-be-manual»",
    `
1. List the person's open pull requests with \`gh pr list --author @me\`.
2. Close each, and delete its branch here and on the remote. «should-be-manual»
3. Print the number closed.`,
  ),
];
