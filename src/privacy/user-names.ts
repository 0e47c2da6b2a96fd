const PLACEHOLDER_NAME =
  /^(?:(?:my|your|the|some|test|example|demo|current|local|app|dev|ec2|azure|cloud|container|vpc|sandbox|default)?[-_. ]?(?:user|name|account|login|e?mail)(?:[-_ ]?name)?\d?|me|you|someone|somebody|example|foo|bar|x+|redacted|first\.?last|firstname\.lastname)$|^(?:你的|您的|用户|目录|公用|下的|文件夹)/i;

/** Accounts that images, CI services and sandboxes come with, and folders or routes that sit beside home folders. */
const SHARED_NAMES = new Set(
  `root admin administrator containeradministrator runner runneradmin runner~1 admini~1 shared public default guest
  linuxbrew node ubuntu debian centos fedora kali pi vagrant vscode codespace codespaces gitpod coder circleci travis
  jenkins gitlab-runner buildkite-agent vsts ci build builder docker jovyan sandbox workspace agent claude codex gemini
  oai opencode app apps www www-data web git postgres mysql redis deploy dev developer test tester demo nobody nonroot
  worker site project projects index dashboard feed docs about settings profile components assets images`.split(/\s+/),
).add('all users');

export function isPlaceholderName(name: string): boolean {
  return PLACEHOLDER_NAME.test(name);
}

export function isPersonalName(name: string): boolean {
  return /[^\d._-]/.test(name)
    ? !isPlaceholderName(name) && !SHARED_NAMES.has(name.toLowerCase())
    : name.length >= 5 && /\d/.test(name);
}
