import type { FileCause, SyntaxCause } from '../../../format/causes.js';
import { FOLDERS } from '../../../format/layout.js';
import { LIMITS, MIB } from '../../../format/limits.js';
import { quote } from '../../../format/problem.js';
import type { FindingCatalogue } from '../../catalogue.js';
import { KINDS } from './kinds.js';

const SAVE_AS_UTF8 = '请用原来的编辑器打开，另存为 UTF-8。';
const DROP_THE_MARK = '请另存为不带 BOM 的 UTF-8。';

export const FILE_FINDINGS: FindingCatalogue<FileCause> = {
  'not-text': () => ['文件不是 UTF-8 或 UTF-16 文本，可能是二进制文件、UTF-32 编码或已被截断。', SAVE_AS_UTF8],
  'not-utf8': () => ['文件不是 UTF-8 编码，很可能保存成了 GBK 或其他 Windows 代码页。', SAVE_AS_UTF8],
  'byte-order-mark': () => ['文件以 BOM 开头，很多 JSON 工具不接受。', DROP_THE_MARK],
  utf16: () => ['文件是 UTF-16 编码（PowerShell 的 `>` 会这样写），git 会把它当成二进制文件。', DROP_THE_MARK],
  'too-large': () => [
    `文件超过 ${LIMITS.bytes / MIB} MiB，没有读取，也没有扫描敏感信息。`,
    '每份日志只保留一小段节选，其余部分给出链接。',
  ],
  'too-large-to-import': () => [
    `文件超过 ${LIMITS.importBytes / MIB} MiB，而且不是每行一个事件的会话记录。`,
    '请确认没有选错文件。',
  ],
  'too-deep': () => [`文件的嵌套超过 ${LIMITS.depth} 层。`, '请只使用格式规定的字段，其他数据以文本形式放进附件。'],
  'config-too-long': () => [
    `配置的行、键和列表项总数超过 ${LIMITS.configParts}。`,
    '请精简列表。来源不写 `name` 就表示接受它的全部 Skill。',
  ],
  'too-many-runs': ({ runs }) => [
    `报告里有 ${runs} 次运行，上限是 ${LIMITS.runs} 次。`,
    '请拆成几份报告，用 `follows` 关联。',
  ],
  link: () => ['这是符号链接或子模块，而报告库只存放普通文件。', '请换成文件本身，或者删除它。'],
  'linked-config': () => ['配置文件是符号链接，不会被读取。', '请把文件本身放在这里。'],
  'newer-format': () => [
    '文件的 `schemaVersion` 大于 1，当前版本无法读取。',
    '请升级 skill-compat；如果是写错了，改成 1。',
  ],
  'not-named-json': ({ meant }) => [
    '文件名不以 `.json` 结尾，不会被统计。',
    meant ? `请重命名为 ${meant}。` : '报告或计划请命名为 <id>.json，其他文件请移出这个目录。',
  ],
  'wrong-folder': ({ kind }) => [`这是一份${KINDS[kind]}，但放错了目录。`, `请移到 ${FOLDERS[kind]}/。`],
  'foreign-format': () => [
    '这是其他工具的文件，不是报告或计划。',
    '请把它放在报告库之外，用 `skill-compat import <file>` 转换。',
  ],
};

const DOUBLE_BACKSLASHES = '请把每个反斜杠写成两个（\\\\），或改用正斜杠。';
const howMany = (count: number) => (count > 1 ? `文件中共有 ${count} 处。` : '');

const YAML_REMEDIES: Record<string, string> = {
  TAB_AS_INDENT: '请用空格缩进，不要用 Tab。',
  BAD_SCALAR_START: '请给这个值加上双引号。',
  BLOCK_AS_IMPLICIT_KEY: '含有 ": " 的值请加上双引号，并检查缩进。',
  MULTIPLE_DOCS: '请删除第二个 `---`。',
};

export const SYNTAX_FINDINGS: FindingCatalogue<SyntaxCause> = {
  'invalid-json': () => ['这不是合法的 JSON。', '请检查这里的引号、逗号和括号。'],
  'empty-file': () => ['文件是空的。', '请重新保存内容，或者删除它。'],
  'cut-off': () => ['JSON 还没写完，文件就结束了。', '请补上右括号，或者重新复制整个文件。'],
  'more-after-end': () => ['JSON 结束之后还有多余的内容。', '每个文件只能有一个值，请检查是否多了右括号。'],
  'code-fence': () => ['文件内容被包在 Markdown 代码块里。', '请删除代码块标记所在的行。'],
  'conflict-marker': () => ['文件里有 git 冲突标记。', '请保留其中一方的内容，并删除冲突标记。'],
  'hash-comment': () => ['JSON 不允许注释。', '请删除这一行。'],
  comments: ({ count }) => [
    `JSON 不允许注释。${howMany(count)}`,
    '请删除注释。需要保留的说明可以写进 `limits` 或 `note` 类型的附件。',
  ],
  'trailing-commas': ({ count }) => [`JSON 不允许末尾多余的逗号。${howMany(count)}`, '请删除这个逗号。'],
  'curly-quote': () => ['这是弯引号，通常来自输入法或文字处理软件。', '键和文本请使用半角双引号（"）。'],
  'single-quote': () => ['JSON 不允许单引号。', '键和文本请使用双引号（"）。'],
  'full-width-mark': () => ['这是中文输入法打出的全角标点。', '文本之外请使用半角符号：, : { } [ ]。'],
  'invisible-character': () => ['这里有不可见字符，比如从网页复制来的不换行空格。', '请删除它，或换成普通空格。'],
  'unknown-literal': () => [
    'JSON 只接受小写的 `true`、`false` 和 `null`。',
    '请写 `true` 或 `false`，或者去掉这个字段。',
  ],
  unquoted: () => [
    '这段内容没有加双引号，或者前面文本里的引号没有转义。',
    '请给键和文本加上双引号，文本里的引号写成 \\"。',
  ],
  'bad-escape': () => ['文本中的反斜杠不是合法的转义，常见于 Windows 路径。', DOUBLE_BACKSLASHES],
  'bad-unicode-escape': () => ['文本中的 `\\u` 后面不是四位十六进制数，常见于 Windows 路径。', DOUBLE_BACKSLASHES],
  'control-character': () => ['文本里有未转义的 Tab 或其他控制字符。', '请把 Tab 写成 \\t，并删除终端颜色代码。'],
  'unclosed-text': () => ['这段文本在本行内没有结束引号。', '请补上引号。文本里的换行写成 \\n，引号写成 \\"。'],
  'missing-comma': () => ['这里前面少了逗号，或者前面文本里的引号没有转义。', '请补上逗号，或把文本里的引号写成 \\"。'],
  'missing-colon': () => ['键后面少了冒号。', '请补上冒号。'],
  'missing-value': () => ['这里少了一个值。', '请补上值，或者删除这个键或多余的逗号。'],
  'duplicate-key': ({ key }) => [
    `键 ${quote(key)} 在同一个对象里出现了两次，其中一个值会丢失。`,
    '请保留正确的那个，删除另一个。',
  ],
  'invalid-yaml': ({ error }) => [
    `这不是合法的 YAML（${error}）。`,
    YAML_REMEDIES[error] ?? '请检查缩进、引号，以及每个冒号后面的空格。',
  ],
  'yaml-alias': () => [
    'YAML 把以 `*` 开头的值当作别名，而这个别名没有定义或展开后过大。',
    '请给这个值加上双引号，或者直接写出完整内容。',
  ],
  'full-width-colon': () => ['这是中文输入法打出的全角冒号。', '请改成半角的 ":"，后面加一个空格。'],
  'unusual-space': () => ['这是不换行空格或全角空格。', '请换成普通空格。'],
};
