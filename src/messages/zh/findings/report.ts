import { quote } from '../../../format/problem.js';
import type { ReportCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';

const FIND_THE_COPY = '请找到客户端实际使用的那份文件，填写它的安装情况。如果那是另一个 Skill，请更正后面的环节。';
const LAYERS = { outcome: '任务结果', selection: '触发情况' };

export const REPORT_FINDINGS: FindingCatalogue<ReportCause> = {
  secret: ({ kind }) => [
    `这看起来是凭据（${kind}）。`,
    '请先吊销它：一旦推送或发布，它就已经公开了。然后用 `skill-compat scrub --write` 脱敏。',
  ],
  'personal-data': ({ kind }) => [
    `这看起来是个人信息（${kind}）。`,
    '请用 `skill-compat scrub --write` 脱敏。本来就该公开的值，可以请维护者加入 `privacy.allow`。',
  ],
  'secret-in-path': ({ kind }) => [
    `文件路径中疑似含有凭据（${kind}）。`,
    '请先吊销它，然后把文件移到 <Skill 名称>/<id>.json。',
  ],
  'personal-data-in-path': ({ kind }) => [
    `文件路径中疑似含有个人信息（${kind}）。`,
    '请把文件移到 <Skill 名称>/<id>.json。',
  ],
  'check-lacks-field': ({ kind, field }) => [
    `"${kind}" 类型的检查项需要在 \`${field}\` 中填写文本。`,
    '请补上，或者换一个 `kind`。',
  ],
  'check-ignores-field': ({ kind, field }) => [
    `"${kind}" 类型的检查项用不到 \`${field}\`。`,
    '请删除它，或者换一个 `kind`。',
  ],
  'check-not-a-schema': () => ['这个值不是 JSON Schema。', '请把 schema 写成对象；不写 `value` 则接受任意 JSON。'],
  'check-not-a-pattern': () => [
    '这个值不是合法的 JavaScript 正则表达式。',
    '请更正；如果只是查找普通文本，用 "contains" 类型。',
  ],
  'check-needs-commands': () => [
    '"command" 类型的检查项要执行命令，但计划没有申请这项权限。',
    '请在计划中加上 `"allow": { "commands": true }`。',
  ],
  'path-leaves-folder': ({ path }) => [
    `路径 ${quote(path)} 可能指向所在目录之外。`,
    '请使用以 `/` 分隔、不含 `.` 或 `..` 的相对路径，例如 "data/sales.csv"。',
  ],
  'path-configures-client': ({ path }) => [
    `放在 ${quote(path)} 的文件可能改变客户端的设置、权限或 Skill。`,
    '请换一个路径，并在任务中写明新路径。',
  ],
  'path-is-a-folder': ({ path }) => [`${quote(path)} 既是文件，又是另一个文件的目录。`, '请重命名其中一个。'],
  'inexact-version': ({ version }) => [
    `客户端版本 ${quote(version)} 不是一个确切的版本号。`,
    '请填写客户端 `--version` 输出的版本号，每个版本单独写一份报告。',
  ],
  'inexact-installer': ({ version }) => [
    `安装器 ${quote(version)} 没有写明确切的版本。`,
    '请填写实际运行的版本，例如 "skills@1.5.22"。可以用 `npx skills --version` 查看。',
  ],
  'client-other': () => [
    '把客户端写成 "other"，会让互不相关的产品的结果混在一起。',
    '请给这个产品单独起一个标识，例如 "windsurf"。',
  ],
  'client-like-known': ({ name, known }) => [
    `客户端 "${name}" 看起来就是 "${known}"，但两者会被分开统计。`,
    `请写成 "${known}"，除非它是一个有独立版本号的产品。`,
  ],
  'future-date': ({ testedAt }) => [
    `测试日期 ${testedAt} 还没到。`,
    '请填写实际运行的日期。还没运行的测试应当写成计划。',
  ],
  'date-before-skills': ({ testedAt }) => [
    `测试日期是 ${testedAt}，但 Agent Skills 在 2025 年 10 月才发布。`,
    '请检查年份。',
  ],
  'date-before-commit': ({ testedAt, committedAt }) => [
    `测试日期是 ${testedAt}，但所测的 commit 提交于 ${committedAt}。`,
    '请检查日期，尤其是年份。',
  ],
  'selected-unlisted': ({ listing }) => [
    `列出情况是 "${listing}"，即模型看不到这个 Skill，但它却在没有点名的任务中被触发了。`,
    '如果模型能看到这个 Skill，请更正列出情况。如果模型是通过别的途径找到文件的，请在证据中说明。',
  ],
  'block-in-discovery': () => [
    '发现情况是 "not-found"，但错误信息像是用量限制、登录错误或服务故障。',
    '如果安装器是因此中止的，请把它记为报告的 `block`，并删除 `discovery`。',
  ],
  'block-in-attachment': () => [
    '有一次运行失败了，而这个附件的内容像是用量限制、登录错误或服务故障。',
    '如果运行是因此中止的，请把它记为该次运行的 `block`，并删除 `outcome`。这不是 Skill 的失败。',
  ],
  'empty-report': () => [
    '报告里没有任何环节的结果，也没有受阻或运行的记录。',
    '请补上观察到的内容：`discovery`、`install`、`listing`、`runs`，或导致测试中断的 `block`。',
  ],
  'empty-run': () => [
    '这次运行只有任务，没有受阻、触发情况或任务结果。',
    '请补上观察到的内容。还没运行的任务应当写成计划。',
  ],
  'empty-limits': () => [
    '报告声称没有局限，但任何测试都有局限。',
    '请至少写一条，例如“只测了一个任务，只运行了一次。”',
  ],
  'runs-after-block': () => [
    '报告说测试在任何任务开始前就中断了，却又有运行记录。',
    '请把 `block` 移到被它中断的那次运行里，或者删除运行记录。',
  ],
  'outcome-after-block': ({ status, selectionToo }) => [
    `这次运行受阻了，却又有任务结果 "${status}"。受阻不能说明 Skill 的好坏。`,
    `请删除任务结果${selectionToo ? '和触发情况' : ''}；如果客户端后来恢复了，则删除 \`block\`。`,
  ],
  'selection-before-start': ({ status }) => [
    `这次运行在模型开始之前就受阻了，却又有触发情况 "${status}"。`,
    '请删除触发情况。如果模型当时已经调用了 Skill，受阻阶段应为 "mid-run"。',
  ],
  'miss-before-end': () => [
    '这次运行中途受阻，模型原本仍有可能触发这个 Skill。',
    '请删除触发情况：只有完整结束的运行才能记为 "not-selected"。',
  ],
  'block-filed-as-failure': ({ layer, status }) => [
    `${LAYERS[layer]}是 "${status}"，但说明看起来像是额度用尽、登录出错或服务中断。`,
    `如果运行是因此结束的，请记为这次运行的 \`block\`，并删除${LAYERS[layer]}。这不算 Skill 失败。`,
  ],
  'task-names-skill': () => [
    '任务标为 "unnamed"，文本里却出现了 Skill 的名称，因此不能证明自动触发。',
    '请保留发送时的原文，把 `naming` 设为 "named"；如果只是顺带提到，设为 "hinted"。',
  ],
  'planned-task-names-skill': () => [
    '计划任务点名了这个 Skill，运行结果不能证明自动触发。',
    '请按从没听说过这个 Skill 的人的口吻来写任务。',
  ],
  'installed-undiscovered': () => [
    '安装器没有发现这个 Skill，报告却说文件是它安装的。',
    '如果文件是用别的方式装的，请把安装方式设为 "manual" 或 "plugin"；否则发现环节应为 "found"。',
  ],
  'digests-equal': () => [
    '安装状态是 "differs"，但来源和安装目录的内容哈希相同。',
    '请把状态改为 "identical"，或用 `skill-compat doctor` 重新计算两个哈希。',
  ],
  'digests-differ': () => [
    '安装状态是 "identical"，但来源和安装目录的内容哈希不同。',
    '请把状态改为 "differs"，或用 `skill-compat doctor` 重新计算两个哈希。',
  ],
  'selected-without-files': () => ['文件状态是 "missing"，Skill 却被触发了。', FIND_THE_COPY],
  'listed-without-files': () => ['文件状态是 "missing"，Skill 却被列给了模型。', FIND_THE_COPY],
  'complete-with-unmet-check': ({ unmet }) => [
    `任务结果是 "complete"，却有 ${unmet} 个检查项未满足。`,
    '如果结果可用，请改为 "partial"，否则改为 "failed"。检查项保持不变。',
  ],
  'baseline-with-selection': () => [
    '基线运行没有安装 Skill，也就谈不上触发。',
    '请删除触发情况；如果其实装了 Skill，则删除 `baseline`。',
  ],
  'trigger-score-without-runs': () => [
    '有触发评分，却没有任何一次运行记录了触发情况。',
    '请补上评分所依据的运行，或者删除评分。',
  ],
  'output-score-without-baseline': () => [
    '有输出评分，却没有可供对比的基线运行。',
    '请补一次不安装 Skill、任务相同的运行，或者删除评分。',
  ],
};
