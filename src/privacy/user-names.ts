/** Accounts of machines, images and examples, and folders that sit beside home folders. None names a person. */
const IMPERSONAL =
  /^(?:(?:my|your|the|some|test|example|demo|current|local|app|dev|ec2|azure|cloud|container|vpc|sandbox|default)?[-_ ]?(?:user|name|account|login)(?:[-_ ]?name)?\d?|root|admin|administrator|containeradministrator|runner|runneradmin|runner~1|admini~1|shared|public|default|all users|guest|linuxbrew|node|ubuntu|debian|centos|fedora|kali|pi|vagrant|vscode|codespaces?|gitpod|circleci|travis|jenkins|gitlab-runner|vsts|ci|build|builder|buildkite-agent|docker|jovyan|sandbox|workspace|agent|claude|codex|gemini|oai|opencode|app|apps|www|www-data|web|git|postgres|mysql|redis|deploy|dev|developer|test|tester|testing|demo|example|me|you|someone|nobody|nonroot|foo|bar|x+|redacted|site|用户|用户名|你的用户名|公用)$/i;

export function isPersonalName(name: string): boolean {
  return !IMPERSONAL.test(name);
}
