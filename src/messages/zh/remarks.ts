import { quote } from '../../format/problem.js';
import type { remarks as en } from '../en/remarks.js';
import { DATE_FAULTS } from './findings/schema.js';
import { forms } from './forms.js';
import { vocabulary } from './vocabulary.js';
import { allOf, oneOf } from './words.js';

const quoted = (label: string) => `“${label}”`;
/** The label of one of the run form's questions, in quotes. */
const q = (id: keyof typeof forms.run.questions) => quoted(forms.run.questions[id].label);
const anyOf = (...terms: { label: string }[]) => oneOf(terms.map(({ label }) => quoted(label)));

const { blockStage, fidelity, follows, install, installMethod, naming, outcome } = vocabulary;
const NOT_TESTED = quoted(forms.run.questions.outcome.nothing);
const NOT_STOPPED = quoted(forms.run.questions['block-stage'].nothing);

const HOW_TO_ANSWER = {
  'skill-name': '请填写 SKILL.md 中的 `name`。',
  'skill-source': '请说明它发布在哪里，例如 `owner/repo`。',
  client: '请填写你使用的客户端。',
  'client-version': '请粘贴客户端 `--version` 的输出。',
  'tested-at': '请写成 2026-12-20 这样的格式。',
  installer: '请填写查找这个 Skill 所用的安装器，例如 "skills@1.5.22"。',
  'block-message': '你说测试被中断了，请粘贴当时的报错。',
  'selection-evidence': '请说明你根据什么判断客户端有没有触发这个 Skill。',
  'outcome-summary': '请用一句话说明结果。',
  limits: '请至少写一条，例如“只测了一个任务，只运行了一次”。',
  'follows-as': `请填写${anyOf(...Object.values(follows))}。`,
  fidelity: `请填写${anyOf(...Object.values(fidelity))}。`,
  task: '请粘贴发给客户端的消息。',
  purpose: '请用几个词概括。',
  json: '请粘贴一份完整的报告或计划。',
};

const HOW_TO_SPELL = {
  contains: '`contains: TEXT` 或 `contains in FILE: TEXT`',
  matches: '`matches: PATTERN` 或 `matches in FILE: PATTERN`，其中 PATTERN 是合法的 JavaScript 正则表达式',
  'valid-json': '`valid-json` 或 `valid-json in FILE`，后面可以再加冒号和 JSON Schema',
  'file-exists': '`file-exists: FILE`',
  'tool-used': '`tool-used: NAME`',
  command: '`command: COMMAND`',
};

const answers: typeof en.answers = {
  'no-answer': ({ question }) => ['这一项没有填写。', HOW_TO_ANSWER[question]],
  'not-an-option': ({ typed, options }) => [
    `${quote(typed)} 不是这一项的选项。`,
    `请填写其中之一：${options.join('、')}。`,
  ],
  'not-a-client': ({ typed }) => [
    `${quote(typed)} 不是单个客户端的名称。`,
    '请只写一个名称，使用英文字母和数字，不带版本号，例如 "Claude Code"。',
  ],
  'check-without-verdict': ({ typed }) => [`${quote(typed)} 还没有评判。`, '请在行首加上“是：”或“否：”。'],
  'check-left-open': ({ typed }) => [`${quote(typed)} 还没有评判。`, '请把行首的问号改成“是”或“否”。'],
  'no-such-check': ({ typed }) => [`${quote(typed)} 没有对应的检查项。`, '请写出检查项的内容，或它在计划中的序号。'],
  'check-misspelt': ({ typed, kind }) => [
    `${quote(typed)} 不是程序能执行的检查项。`,
    `请写成 ${HOW_TO_SPELL[kind]}。如果它只是普通的一句话，请换一个开头。`,
  ],
  'check-file-outside': ({ typed }) => [
    `${quote(typed)} 中的文件在项目之外。`,
    '请使用相对路径，例如 `out/notes.md`。',
  ],
  'file-without-name': ({ typed }) => [
    `${quote(typed)} 不属于任何文件。`,
    '请在每个文件的开头加一行文件名，例如 "=== changes.txt ==="。',
  ],
  'file-twice': ({ typed }) => [`有两个文件都叫 ${quote(typed)}。`, '请重命名其中一个。'],
  'other-reporter': ({ typed }) => [
    `文件中的提交者是 "${typed}"，已改为这个 issue 的作者。`,
    '如果它是根据别人的记录整理的，请在 `origin` 中说明。',
  ],
  'not-a-date': ({ typed, problem }) => [`${quote(typed)} ${DATE_FAULTS[problem]}。`, HOW_TO_ANSWER['tested-at']],
  'left-out': ({ question }) => [`${q(question)}没有填写，所以这一项没有收录。`, '请两项都填，或者都不填。'],
  'block-without-stage': ({ question }) => [
    `你说测试没有中断，却填写了${q(question)}。`,
    `请在这里填写${anyOf(...Object.values(blockStage))}，或者清空那一项。`,
  ],
  'not-a-form': () => [
    '没有读到任何回答。可能是表单的标题被删掉了，或者表单只是被引用：在引用块或代码块里，或者前面还有别的文字。',
    '如果要提交报告或任务，请让 issue 以原来的表单开头，或者新建一个 issue 重新填写。如果说的是别的事，请忽略这条评论。',
  ],
  'heading-gone': ({ labels }) => [
    '这一项的标题被修改或删除了，无法把它的回答与上一项分开。',
    `请恢复${allOf(labels.map(quoted))}，格式与其他标题相同。`,
  ],
  'note-in-task': ({ typed }) => [
    `${quote(typed)} 这一行像是事后补充的说明，目前被当作任务的一部分。`,
    '如果它没有发给客户端，请把它移到 issue 的最后。',
  ],
  'part-of-version': ({ typed }) => [`${quote(typed)} 不是完整的版本号。`, HOW_TO_ANSWER['client-version']],
  'name-respelled': ({ typed, name }) => [
    `已按 Skill 名称的写法，把 ${quote(typed)} 识别为 ${quote(name)}。`,
    '如果 SKILL.md 中确实是你的写法，请给它加上双引号。',
  ],
  'not-ticked': () => ['这一项没有勾选。', '如果情况属实，请勾选。'],
  'heading-twice': () => [
    '这个标题在 issue 中出现了两次，无法区分各自的回答。',
    '如果其中一个是回答的内容，请在它前面加上 ">" 之类的字符，或者改用 JSON 提交。',
  ],
  'heading-in-task': () => [
    '这个标题也出现在任务正文中，已被当作任务的一部分。',
    '如果那是对这一项的回答，请把它移到前面。',
  ],
  'checks-without-status': () => ['你评判了检查项，但没有给出最终状态。', '请选择最终状态，或者删除检查项。'],
  'no-naming': () => [
    '这一项没有填写，所以这次运行不能算作自动触发。',
    `请填写${anyOf(naming.unnamed, naming.hinted, naming.named)}。`,
  ],
  'merged-before': () => ['这个 issue 之前的内容已经合并，而合并后的证据不能再修改。', '请新建一个 issue。'],
  'path-taken': ({ path }) => [`${path} 已经合并，而且内容不同。`, '请新建一个 issue，或者在 JSON 中换一个 id。'],
};

const findings: typeof en.findings = {
  'blocked-with-result': ({ status, isOutcome, started, selectionToo }) => ({
    message: `${isOutcome ? '最终状态' : '这一项'}是${quoted(status)}，但你又说${started ? '运行中途被外部因素中断了' : '模型根本没有开始'}。`,
    remedy: `受阻与 Skill 本身无关，请把这一项${selectionToo ? `和${q('selection')}` : ''}改为${NOT_TESTED}。如果模型确实运行到了最后，请把${q('block-stage')}改为${NOT_STOPPED}，并清空它后面的两项。`,
  }),
  'block-filed-as-failure': () => ({
    message: '从你的说明来看，像是额度用尽、登录出错或服务中断，这些都不算 Skill 的失败。',
    remedy: `如果运行是因此结束的，请把这一项改为${NOT_TESTED}，并回答${q('block-stage')}。`,
  }),
  'task-without-result': () => ({
    message: '填写了任务，但没有说明它的结果。',
    remedy: `请回答${q('selection')}、${q('outcome')}或${q('block-stage')}。还没有运行过的任务，请使用${quoted(forms.task.name)}表单。`,
  }),
  'nothing-observed': () => ({
    message: `每个环节都是${NOT_TESTED}，测试也没有中断。`,
    remedy: '请根据你看到的情况，至少回答一项。',
  }),
  'task-names-skill': () => ({
    message: `这一项是${anyOf(naming.unnamed)}，但任务中出现了 Skill 的名称。`,
    remedy: `请不要改动任务，把这一项改为${anyOf(naming.named)}；如果只是顺带提到，改为${anyOf(naming.hinted)}。`,
  }),
  'installed-undiscovered': () => ({
    message: '你说安装器没有发现这个 Skill，又说文件是安装器装上的。',
    remedy: `如果文件是用别的方式装上的，请把这一项改为${anyOf(installMethod.manual, installMethod.plugin)}。`,
  }),
  'selected-without-files': () => ({
    message: `这一项是${anyOf(install.missing)}，但你又说客户端列出或触发了这个 Skill。`,
    remedy: '请找到客户端实际使用的那份文件，填写它的安装情况。',
  }),
  'complete-with-unmet-check': () => ({
    message: `最终状态是${anyOf(outcome.complete)}，但有检查项没有满足。`,
    remedy: `结果可用就填写${anyOf(outcome.partial)}，否则填写${anyOf(outcome.failed)}。`,
  }),
  'duplicate-report': ({ original }) => ({
    remedy: `如果确实重新测过，请在${q('follows')}中填写 "${original}"，在${q('follows-as')}中填写${anyOf(follows.repeat)}；否则请关闭这个 issue。`,
  }),
  'other-checks': () => ({ remedy: '请评判计划中的每个检查项，不要多也不要少，例如“是：1”。' }),
  'other-text': () => ({ remedy: `如果发送的是计划中的原文，请原样粘贴；否则请清空${q('plan')}。` }),
  'other-skill': () => ({ remedy: '请从计划中复制 Skill 的名称和来源，或者清空这一项。' }),
  'other-expectation': () => ({ message: '这与计划中的任务正好相反。', remedy: '请清空这一项。' }),
  'unknown-reference': () => ({ remedy: '请从报告库中复制，或者清空这一项。' }),
  'plan-not-published': () => ({ remedy: '请重新运行这个任务，或者清空这一项，作为计划之外的运行提交。' }),
  'retest-mismatch': () => ({ remedy: `请核对${q('follows')}和${q('follows-as')}，或者把两项都清空。` }),
};

export const remarks: typeof en = {
  answers,
  findings,
  aboutAnswer: (message, field) => message.split(field).reduce((a, b) => `${a.trimEnd()}这一项${b.trimStart()}`),
  jsonLine: (line) => `JSON 第 ${line} 行`,
  together: (message, remedy) => message + remedy,
};
