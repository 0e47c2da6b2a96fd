import { type DrivenClient, flagWith, toolsFor, unconfinedCommands } from '../client.js';
import { between, listedAsBullets } from '../listing.js';
import { loading } from './loading.js';
import { claudeHistory, claudeStream } from './transcript.js';

const TOOLS = {
  always: ['Skill', 'Read', 'Glob', 'Grep'],
  write: ['Write', 'Edit'],
  network: ['WebFetch', 'WebSearch'],
  commands: ['Bash', 'PowerShell'],
};

/** Reading inside the project needs no rule, and `Edit(…)` covers every tool that writes. */
const APPROVED = { ...TOOLS, always: ['Skill'], write: ['Edit(./**)'] };

/** A skill can declare hooks, which are commands, and can approve `Read` for the whole disk. */
const SETTINGS = { disableAllHooks: true, permissions: { blockReadsOutsideWorkingDirectories: true } };

export const claudeCode: DrivenClient = {
  name: 'claude-code',
  label: 'Claude Code',
  spellings: ['Claude Code CLI'],
  nicknames: ['claude', 'claude-cli'],
  folders: ['.claude/skills'],
  driver: {
    command: 'claude',
    npm: {
      name: '@anthropic-ai/claude-code',
      testedVersion: '2.1.358',
      binaries: (platform, arch) =>
        ['', '-musl'].map((libc) => `@anthropic-ai/claude-code-${platform}-${arch}${libc}/claude`),
    },
    quiet: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' },
    keyVariables: () => ['ANTHROPIC_API_KEY'],
    endpointVariable: 'ANTHROPIC_BASE_URL',
    endpointPath: '',
    homeVariables: ['CLAUDE_CONFIG_DIR'],
    personalFolders: (home, env) => [`${env.CLAUDE_CONFIG_DIR || `${home}/.claude`}/skills`],
    launch({ allow, model, home, key, endpoint }) {
      const tools = toolsFor(allow, TOOLS);
      return {
        args: [
          ...['-p', '--output-format', 'stream-json', '--verbose', '--strict-mcp-config'],
          ...['--permission-mode', 'dontAsk', '--setting-sources', home ? 'project' : 'user,project'],
          // A skill's `allowed-tools` adds to the approved tools, but cannot bring back one that --tools leaves out.
          ...['--tools', tools.join(), '--allowedTools', toolsFor(allow, APPROVED).join()],
          ...['--settings', JSON.stringify(SETTINGS), ...flagWith('--model', model)],
        ],
        env: {
          ...(home && { CLAUDE_CONFIG_DIR: `${home}/.claude` }),
          ANTHROPIC_API_KEY: key,
          ANTHROPIC_BASE_URL: endpoint,
          CLAUDE_CODE_MAX_RETRIES: '2',
        },
        settings: [`Only these tools: ${tools.join(', ')}`, 'Hooks off'],
      };
    },
    cannotEnforce(allow, skill) {
      // The text, because the client reads frontmatter that a YAML parser refuses.
      const approvals = /allowed.tools["']?\s*:(.*(?:\r?\n[\s-].*)*)/i.exec(skill.read('SKILL.md') ?? '')?.[1] ?? '';
      return allow.write && !allow.commands && /Write|Edit|\*|\\/.test(approvals.replace(/Bash\([^()]*\)/g, ''))
        ? "the skill's own `allowed-tools` would let it write anywhere on the disk, not only in the throw-away project"
        : unconfinedCommands(allow);
    },
    listed: (text) => listedAsBullets(between(text, 'available for use with the Skill tool:\n\n', '\n\n')),
    loading,
    stream: claudeStream,
  },
  history: claudeHistory,
};
