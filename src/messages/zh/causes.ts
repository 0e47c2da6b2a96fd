import type * as en from '../en/causes.js';
import { client } from './evidence.js';
import { t } from './words.js';

export const causes: typeof en.causes = {
  defect: {
    why: '它的 SKILL.md 有缺陷',
    forUser: '对本地副本运行 `skill-compat doctor`，按提示修改。',
    forAuthor: '对这个 Skill 运行 `skill-compat doctor`，它会指出是哪一行、该怎么改。',
  },
  'description-too-long': {
    why: '客户端会丢弃描述超过 1024 个字符的 Skill',
    forUser: '把本地 SKILL.md 里的 `description` 缩短到 1024 个字符以内。',
    forAuthor: '`description` 只写做什么、何时用，其余内容移到正文。',
  },
  'not-searched': {
    why: '安装器不会搜索它所在的目录',
    forUser: '把这个 Skill 所在目录的地址直接交给安装器，或者加上 `--full-depth`。',
    forAuthor: '把 Skill 移到 `skills/<name>/` 下。',
  },
  internal: {
    why: '它被标记为内部 Skill，只有点名时安装器才会安装',
    forUser: '用 `--skill` 指定它的名称。',
    forAuthor: '如果想让所有人都能用，删掉 `metadata.internal`。',
  },
  'name-collision': {
    why: '已安装的另一个 Skill 与它名称或目录相同',
    forUser: '两者只装一个，或者给本地副本改名。',
    forAuthor: '换一个更具体的名称，只用小写字母、数字和连字符。',
  },
  'files-left-out': {
    why: '安装器漏装了 SKILL.md 需要的文件',
    forUser: '手动复制这个 Skill 的目录。',
    forAuthor: '给那个文件改名，文件名见报告。',
  },
  'built-in-name': {
    why: '客户端内置的同名 Skill 把它覆盖了',
    forUser: '加上 `--global` 全局安装，或者给本地副本改名。',
    forAuthor: '换一个客户端没有占用的名称。',
  },
  'crowded-out': {
    why: '其他已安装的 Skill 占满了客户端留给描述的空间',
    forUser: '只安装需要的 Skill，或者点名调用它。',
    forAuthor: '精简整套 Skill 的描述，并起一个能看出用途的名称。',
  },
  'description-limit': {
    why: '它的描述超出了客户端展示的长度',
    forUser: '如果模型没有选用它，就点名调用。',
    forAuthor: '缩短 `description`，把用于触发的关键词放在最前面。',
  },
  'names-only': {
    why: '客户端只把各个 Skill 的名称给模型看，不带描述',
    forUser: '在任务里用上 Skill 名称中的词，或者点名调用。',
    forAuthor: '起一个能看出用途的名称。',
  },
  'manual-only': {
    why: '它要求只在被点名调用时才加载',
    forUser: '点名调用它。',
    forAuthor: '如果本意如此，无需改动。',
  },
  paths: {
    why: '它要求有文件匹配 `paths` 之后才提供给模型',
    forUser: '处理一个匹配的文件，或者点名调用。',
    forAuthor: '如果本意如此，无需改动。',
  },
  'plugin-name-too-long': {
    why: '它的名称加上插件名后超出了客户端的长度限制',
    forUser: '改用 `skills` 安装器安装，不要装成插件。',
    forAuthor: '缩短名称，让 `plugin:skill` 不超过 64 个字符。',
  },
  'plugin-refused': {
    why: '客户端拒绝安装它所属的插件',
    forUser: '改用 `skills` 安装器安装，不要装成插件。',
    forAuthor: '修正插件的清单文件。报告里附有客户端的报错。',
  },
  'plugin-empty': {
    why: '客户端没有从它所属的插件里读到任何 Skill',
    forUser: '改用 `skills` 安装器安装，不要装成插件。',
    forAuthor: '把插件的各个 Skill 放到它的 `skills/` 目录下。',
  },
};

const DOCTOR = '对这个 Skill 运行 `skill-compat doctor`，再用 `skill-compat probe` 亲自复现。';

const REMEDIES = {
  discovery: { forUser: '手动复制这个 Skill 的目录。', forAuthor: DOCTOR },
  install: { forUser: '手动把这个 Skill 的目录复制到客户端读取 Skill 的位置。', forAuthor: DOCTOR },
  listing: { forUser: '试试单独安装、点名调用，或者换一个能列出它的客户端。', forAuthor: DOCTOR },
  selection: {
    forUser: '点名调用它，并且只在需要它的项目里安装。',
    forAuthor: '在 `description` 里写清何时该用、何时不该用。`skill-compat tune` 可以帮你找到更好的写法。',
  },
  outcome: {
    forUser: '看看哪些检查项没有满足，使用时重点核对这些地方。',
    forAuthor: '修改与未满足的检查项有关的步骤，再用 `skill-compat compare` 看是否有改善。',
  },
  'no-gain': {
    forUser: '先试试不装它：模型自己也能做得差不多。',
    forAuthor: '只保留模型原本不知道的内容，或者设计更难的任务。',
  },
};

export const remedy: typeof en.remedy = ({ seen, verdict, layer }) =>
  seen?.cause ? causes[seen.cause] : REMEDIES[verdict?.reason.code === 'no-gain' ? 'no-gain' : layer];

export const cause: typeof en.cause = ({ cause: code, defect }) =>
  code ? causes[code].why + (defect ? `（${defect}）` : '') : '';

export const habit: typeof en.habit = (of) =>
  t`在${client(of.client)}中，${causes[of.cause].why}。这不是某个 Skill 的问题。`;
