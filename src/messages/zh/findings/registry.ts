import { CONFIG_FILE, FOLDERS } from '../../../format/layout.js';
import { quote } from '../../../format/problem.js';
import type { PathFault, RegistryCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';
import { KINDS } from './kinds.js';

const COPY_THE_REFERENCE = '请从 `skill-compat queue` 的输出中复制任务编号；如果任务不在计划内，删除 `plan`。';

const PATH_FAULTS: Record<PathFault, string> = {
  character: '路径中含有控制字符或 < > : " | ? * \\ 之一',
  device: '路径中有 con、aux、nul 这类设备名',
  ending: '路径中有以句点或空格结尾的名称',
};

export const REGISTRY_FINDINGS: FindingCatalogue<RegistryCause> = {
  'id-mismatch': ({ id, fileName, isCopy }) => [
    `id 是 "${id}"，文件名却是 ${quote(fileName)}。`,
    isCopy ? '请给它换一个 id，并把文件命名为 <id>.json。' : `请把文件重命名为 ${id}.json。`,
  ],
  'id-taken': ({ id, kind, owner }) => [
    `id "${id}" 已被 ${owner} 占用。`,
    `请给这份${KINDS[kind]}换一个 id 和文件名；如果它只是副本，直接删除。`,
  ],
  'duplicate-task-id': ({ id }) => [`计划中有两个任务的 id 都是 "${id}"。`, '请给每个任务起不同的 id。'],
  'duplicate-report': ({ original, canFollow }) => [
    `这份报告与 ${original.path} 重复：报告人、Skill、客户端、安装情况和结果都相同。`,
    canFollow
      ? `如果确实重新测过，请加上 "follows": { "report": "${original.id}", "as": "repeat" }；否则删除它。`
      : '那份报告的测试时间更晚，这份不能算它的复测。如果那份还没合并，请先拿掉，再按测试先后依次添加；否则不要提交这一份。',
  ],
  'maybe-duplicate-report': ({ original, canFollow }) => [
    `这份报告与 ${original.path} 的 Skill、客户端、安装情况和结果都相同，而且两份都没有写报告人。`,
    canFollow
      ? `如果两份都是你的，请加上 "follows": { "report": "${original.id}", "as": "repeat" }；否则可以填写 \`reporter\`，也可以保持不变。`
      : '如果两份都是你的，请不要提交这一份；否则可以填写 `reporter`，也可以保持不变。',
  ],
  'odd-version': ({ version, usual, meant }) => [
    `版本 ${quote(version)} 远高于这个客户端的其他版本（如 ${quote(usual)}），今后会一直被当作最新版本。`,
    meant
      ? `如果客户端的 \`--version\` 输出的是 ${quote(meant)}，请照此填写。`
      : '请与客户端 `--version` 的输出核对。版本号自成体系的产品需要单独的名称。',
  ],
  'path-not-on-windows': ({ fault }) => [
    `${PATH_FAULTS[fault]}，Windows 用户将无法检出这个仓库。`,
    '请用 `git mv` 重命名。字母、数字和连字符都是安全的。',
  ],
  'path-differs-in-case': ({ twin }) => [
    `Windows 和 macOS 无法区分这个路径与 ${twin}：两者只有大小写或重音符号的存储方式不同。`,
    '请改成与另一个相同的写法，或者换一个名称。',
  ],
  'unknown-skill': ({ name, source }) => [
    `这个报告库只收录 ${CONFIG_FILE} 中列出的 Skill，来自 ${quote(source)} 的 ${quote(name)} 不在其中。`,
    '请检查名称和来源，或者先请维护者添加这个 Skill。',
  ],
  'unknown-followed-report': ({ id }) => [
    `这份报告是对 "${id}" 的复测，但报告库里没有那份报告。`,
    '请填写之前那份报告的 id，或者删除 `follows`。',
  ],
  'unknown-plan': ({ plan }) => [`${FOLDERS.plan}/ 中没有计划 "${plan}"。`, COPY_THE_REFERENCE],
  'unknown-task': ({ plan, task }) => [`计划 "${plan}" 中没有任务 "${task}"。`, COPY_THE_REFERENCE],
  'plan-of-other-skill': ({ plan }) => [
    `计划 "${plan}" 针对的是另一个 Skill，名称或来源与这份报告不同。`,
    '请照抄计划中的 Skill 信息，或者删除 `plan`。',
  ],
  'text-not-as-planned': ({ plan }) => [
    `任务文本与计划任务 ${plan} 不一致。`,
    '如果发送的就是计划中的文本，请原样复制；否则保留实际发送的内容，并删除 `plan`。',
  ],
  'expect-not-as-planned': ({ plan, planned }) => [
    `计划任务 ${plan} 的预期是 "${planned}"，这次运行的预期却相反。`,
    `请把 \`expect\` 设为 "${planned}"。`,
  ],
  'checks-not-as-planned': ({ plan, count }) => [
    `检查项与计划任务 ${plan} 的 ${count} 个检查项不一致。`,
    '请逐一评判计划中的检查项，文字保持原样，顺序不限。其他内容写进结果概述。',
  ],
  'retest-loop': () => ['`follows` 形成了循环，最终又指回这份报告。', '请删除最早那份报告的 `follows`。'],
  'retest-of-other-skill': ({ earlier }) => [
    `"${earlier}" 是另一个 Skill 的报告。`,
    '复测的报告必须有相同的 Skill 名称和来源；否则请删除 `follows`。',
  ],
  'retest-before-original': ({ earlier, testedAt }) => [
    `"${earlier}" 测试于 ${testedAt}，比这份报告还晚。`,
    '请检查日期。两份报告中只有较晚的那份才写 `follows`。',
  ],
  'retest-not-narrowed': ({ earlier }) => [
    `复测类型是 "narrowed"，任务却与 "${earlier}" 完全相同。`,
    '请改用 "repeat"；如果做过改动，用 "after-fix"。',
  ],
  'retest-of-other-tasks': ({ earlier, relation }) => [
    `复测类型是 "${relation}"，却没有任何任务的原文与 "${earlier}" 相同。`,
    '如果是更小的任务，请用 "narrowed"；如果是另一个任务，删除 `follows`。',
  ],
  'retest-without-fix': ({ earlier }) => [
    `复测类型是 "after-fix"，但内容哈希、客户端和安装情况都与 "${earlier}" 相同。`,
    '请记录改动了什么，或者改用 "repeat"。',
  ],
};
