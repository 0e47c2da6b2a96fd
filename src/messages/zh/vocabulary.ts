import type { Term, Vocabulary } from '../../format/vocabulary.js';

const term = (label: string, meaning: string): Term => ({ label, meaning });

/** Labels become dropdown options, so they hold no comma, and an issue that is still open may use an old one. */
export const vocabulary: Vocabulary = {
  discovery: {
    found: term('已发现', '安装器列出了这个 Skill。'),
    'not-found': term('未发现', '安装器运行了，但没有列出这个 Skill。'),
  },
  install: {
    identical: term('与来源一致', '已将安装目录与来源比对，两者相同。'),
    present: term('文件存在', '文件已就位，但没有与来源比对。'),
    differs: term('与来源不一致', '已将安装目录与来源比对，两者不同。'),
    misplaced: term('位置不对', '文件装到了这个客户端不会读取的目录。'),
    missing: term('文件缺失', '无论安装器输出了什么，文件都没有装上。'),
  },
  listing: {
    full: term('完整列出', '模型看到了名称和完整的描述。'),
    shortened: term('描述被截断', '模型看到了名称和一部分描述。'),
    'name-only': term('仅名称', '模型只看到了名称，没有看到描述。'),
    hidden: term('已隐藏', '按照 Skill 自己的设置，客户端没有把它提供给模型。'),
    absent: term('未列出', '客户端没有把这个 Skill 提供给模型。'),
  },
  cause: {
    defect: term('Skill 有缺陷', '安装器或客户端不接受 Skill 中的某些内容，详见 `defect`。'),
    'description-too-long': term('描述过长', '客户端会丢弃描述这么长的 Skill。'),
    'not-searched': term('不在搜索范围内', '安装器不会搜索这个 Skill 所在的目录。'),
    internal: term('内部 Skill', 'Skill 要求只在被点名时才安装。'),
    'name-collision': term('名称冲突', '另一个 Skill 的名称或目录与它相同。'),
    'files-left-out': term('漏装文件', '安装器漏掉了 Skill 需要的文件。'),
    'built-in-name': term('与内置 Skill 重名', '客户端自带的同名 Skill 把它覆盖了。'),
    'crowded-out': term('列表空间不足', '与其他 Skill 共存时列表放不下，单独安装则没有问题。'),
    'description-limit': term('描述长度受限', '即使单独安装，客户端也会截断这么长的描述。'),
    'names-only': term('只列名称', '客户端列出任何 Skill 时都不带描述。'),
    'manual-only': term('仅限手动调用', 'Skill 要求只在被点名调用时才加载。'),
    paths: term('等待匹配的文件', 'Skill 要求在有文件匹配它的 `paths` 之后才提供给模型。'),
    'plugin-name-too-long': term('加上插件名后过长', '名称加上所属插件的名称后超出了长度限制。'),
    'plugin-refused': term('插件被拒绝', '客户端拒绝安装这个 Skill 所属的插件。'),
    'plugin-empty': term('插件里没有 Skill', '客户端装上了插件，但没有列出其中任何一个 Skill。'),
  },
  selection: {
    selected: term('已触发', 'Skill 的正文送达了模型。'),
    'not-selected': term('未触发', '模型处理了任务，但始终没有调用这个 Skill。'),
    attempted: term('调用未成功', '客户端调用了这个 Skill，但它的正文没有送达模型。'),
  },
  outcome: {
    complete: term('完成', '任务要求的内容全部交付。'),
    partial: term('部分完成', '结果可用，但缺少任务要求的某些内容。'),
    failed: term('失败', '没有可用的结果，包括模型开始后超时或用完轮数。'),
    'awaiting-input': term('等待输入', '运行停在一个需要用户回答的问题上。'),
  },
  blockKind: {
    account: term('账号问题', '登录、额度或限流。'),
    platform: term('平台问题', '服务中断或网络故障。'),
    local: term('本机问题', '测试者自己电脑上的问题。'),
    unknown: term('原因不明', '测试被外部因素中断，原因不明。'),
  },
  blockStage: {
    'before-start': term('模型开始之前', '模型还没有开始处理任务。'),
    'mid-run': term('运行途中', '中断时模型已经开始处理任务。'),
  },
  fidelity: {
    verbatim: term('原文', '与实际发送的内容一字不差。'),
    'summary-only': term('仅为概述', '只是对任务的转述，无法据此重新运行。'),
  },
  naming: {
    unnamed: term('未点名', '任务没有提到这个 Skill，也完全没有提到 Skill。'),
    hinted: term('有暗示', '任务里有“看看你的 Skill”之类的话，或顺带提到了它的名称。'),
    named: term('已点名', '任务点名调用了这个 Skill。'),
    unknown: term('不清楚', '不清楚任务有没有点名这个 Skill。'),
  },
  expect: {
    select: term('应当触发', '这个任务应当触发该 Skill。'),
    ignore: term('不应触发', '这个任务不应触发该 Skill。'),
  },
  originKind: {
    manual: term('手动填写', '由测试者填写。'),
    recorded: term('自动记录', '由 skill-compat 在探测或会话记录中观察得到。'),
    imported: term('导入', '由其他工具的文件转换而来。'),
    transcribed: term('转录', '根据他人的公开记录整理。'),
  },
  os: {
    linux: term('Linux', 'Linux，不含 WSL。'),
    macos: term('macOS', 'macOS。'),
    windows: term('Windows', 'Windows，不含 WSL。'),
    wsl: term('WSL', '适用于 Linux 的 Windows 子系统中的 Linux。'),
    other: term('其他', '其他系统。'),
  },
  surface: {
    interactive: term('交互式终端', '在终端里对话。'),
    headless: term('非交互模式', '只执行一条命令，中途无人回答提问。'),
    ide: term('IDE', '编辑器或其扩展。'),
    app: term('应用', '桌面、网页或移动应用。'),
    sdk: term('SDK', '通过客户端的库调用的程序。'),
  },
  installMethod: {
    installer: term('安装器', '由 `skills` 命令之类的安装器安装。'),
    plugin: term('插件', '由客户端的插件系统安装。'),
    manual: term('手动复制', '由测试者手动复制文件。'),
  },
  installScope: {
    project: term('项目级', '装在项目目录下。'),
    global: term('全局', '装在用户主目录下。'),
  },
  follows: {
    repeat: term('原样重测', '把同样的测试再运行一次。'),
    narrowed: term('缩小范围', '换成更小的任务。它通过不代表完整任务通过。'),
    'after-fix': term('修复后重测', '任务不变，但 Skill、客户端或配置有改动。'),
  },
  checkKind: {
    contains: term('包含文本', '回答或 `file` 中含有 `value` 的文本。'),
    matches: term('匹配正则', '回答或 `file` 能匹配 `value` 中的正则表达式。'),
    'valid-json': term('合法的 JSON', '回答或 `file` 是 JSON；如果 `value` 给出了 JSON Schema，还须符合它。'),
    'file-exists': term('文件存在', '项目中有 `file` 这个文件。'),
    'tool-used': term('调用了工具', '客户端调用了 `value` 指定的工具。'),
    command: term('命令成功', '在项目中执行 `value` 的命令，退出码为 0。计划须允许 `commands`。'),
  },
  judgedBy: {
    machine: term('程序', '由程序按计划中的检查项判定。'),
    model: term('模型', '由模型阅读回答后评判。'),
    person: term('人工', '由人阅读回答后评判。'),
  },
  attachmentKind: {
    log: term('日志', '日志节选。'),
    output: term('输出', '模型输出的节选。'),
    link: term('链接', 'http 或 https 地址。'),
    note: term('备注', '测试者的备注。'),
  },
};
