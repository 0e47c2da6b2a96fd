import {
  type Allowed,
  type DrivenClient,
  flagWith,
  type Login,
  unconfinedCommands,
  type Variables,
} from '../client.js';
import { between, listedAsBullets } from '../listing.js';
import { CLAUDE_MARKETPLACE, marketplaceCommands } from '../plugins.js';
import { BEDROCK_KEYS, BEDROCK_SETTINGS, VERTEX_SETTINGS } from '../providers.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { loading } from './loading.js';
import { claudeHistory, claudeStream, TOOLS } from './transcript.js';

/** Reading inside the project needs no rule, and `Edit(…)` covers every tool that writes. */
const APPROVED = { ...TOOLS, read: [], search: [], write: ['Edit(./**)'] };

/**
 * A skill can declare hooks, which are commands, and can approve `Read` for the whole disk. The block on such reads also
 * refuses each command that the client cannot analyse, such as a loop, so it is off where commands are granted.
 */
const settingsFor = ({ commands }: Allowed) =>
  JSON.stringify({ disableAllHooks: true, permissions: { blockReadsOutsideWorkingDirectories: !commands } });

/** ANTHROPIC_API_KEY is left out, since it would be charged in place of the subscription. */
function login(env: Variables): Login {
  const named =
    /^(?:CLAUDE_CODE_(?:USE|SKIP)_(?:BEDROCK|VERTEX|FOUNDRY)\w*|ANTHROPIC_(?:BEDROCK|VERTEX|FOUNDRY)_\w+|ANTHROPIC_\w*MODEL|VERTEX_REGION_\w+)$/;
  return {
    variables: [
      ...[
        'CLAUDE_CONFIG_DIR',
        'CLAUDE_CODE_OAUTH_TOKEN',
        'ANTHROPIC_AUTH_TOKEN',
        'ANTHROPIC_BASE_URL',
        'CLOUD_ML_REGION',
      ],
      ...Object.keys(env).filter((name) => named.test(name)),
      ...[...BEDROCK_SETTINGS, ...VERTEX_SETTINGS, ...(env.CLAUDE_CODE_USE_BEDROCK ? BEDROCK_KEYS : [])],
    ],
    hosts: [
      'platform.claude.com',
      ...(env.CLAUDE_CODE_USE_BEDROCK ? ['*.amazonaws.com'] : []),
      ...(env.CLAUDE_CODE_USE_VERTEX ? ['*.googleapis.com'] : []),
      ...(env.CLAUDE_CODE_USE_FOUNDRY ? ['*.services.ai.azure.com', 'login.microsoftonline.com'] : []),
    ],
  };
}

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
    hosts: () => ['api.anthropic.com'],
    login,
    personalFolders: (home, env) => [`${env.CLAUDE_CONFIG_DIR || `${home}/.claude`}/skills`],
    launch(request) {
      const { model, home, key, endpoint, homeSkills, plugins } = request;
      const tools = toolsFor(request, TOOLS);
      return {
        args: [
          ...['-p', '--output-format', 'stream-json', '--verbose', '--strict-mcp-config'],
          ...[
            '--permission-mode',
            'dontAsk',
            '--setting-sources',
            home && !homeSkills && !plugins ? 'project' : 'user,project',
          ],
          // A skill's `allowed-tools` adds to the approved tools, but cannot bring back one that --tools leaves out.
          ...['--tools', tools.join(), '--allowedTools', toolsFor(request, APPROVED).join()],
          ...['--settings', settingsFor(request.allow), ...flagWith('--model', model)],
        ],
        env: {
          ...(home && { CLAUDE_CONFIG_DIR: `${home}/.claude` }),
          ANTHROPIC_API_KEY: key,
          ANTHROPIC_BASE_URL: endpoint,
          CLAUDE_CODE_MAX_RETRIES: '2',
        },
        settings: [onlyTheseTools(tools), 'Hooks off'],
      };
    },
    cannotEnforce(allow, skill, confined) {
      if (confined) return undefined;
      // The text, because the client reads frontmatter that a YAML parser refuses.
      const approvals = /allowed.tools["']?\s*:(.*(?:\r?\n[\s-].*)*)/i.exec(skill.read('SKILL.md') ?? '')?.[1] ?? '';
      return allow.write && !allow.commands && /Write|Edit|\*|\\/.test(approvals.replace(/Bash\([^()]*\)/g, ''))
        ? "the skill's own `allowed-tools` would let it write anywhere on the disk, not only in the throw-away project"
        : unconfinedCommands(allow);
    },
    listed: (text) =>
      listedAsBullets(
        between(text, 'available for use with the Skill tool:\n\n', '\n\n').replace(/\n<\/system-reminder>.*/s, ''),
      ),
    loading,
    plugins: {
      manifests: [CLAUDE_MARKETPLACE],
      ...marketplaceCommands('install'),
      refusesOnlyCopy: (refusal, source) => refusal.includes('is reserved for') && /^anthropics\//i.test(source),
      folder: '.claude/plugins/cache',
    },
    stream: claudeStream,
  },
  history: claudeHistory,
};
