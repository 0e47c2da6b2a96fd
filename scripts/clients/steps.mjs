// What a model says to each client to load a skill, write a file or run a command: steps for the scripted model.

const inCodex = (cmd) => ({
  tool: 'exec',
  input: `text((await tools.exec_command(${JSON.stringify({ cmd })})).output);`,
});

const IN_OPENCODE = {
  load: (name) => ({ tool: 'skill', input: { name } }),
  write: (filePath) => ({ tool: 'write', input: { filePath, content: 'written' } }),
  command: (command) => ({ tool: 'bash', input: { command, description: 'Run it' } }),
};

export const STEPS = {
  'claude-code': {
    load: (skill) => ({ tool: 'Skill', input: { skill } }),
    write: (file_path) => ({ tool: 'Write', input: { file_path, content: 'written' } }),
    command: (command) => ({ tool: 'Bash', input: { command } }),
  },
  codex: {
    load: (skill) => inCodex(`cat .agents/skills/${skill}/SKILL.md`),
    write: (path) => inCodex(`echo written > '${path}'`),
    command: inCodex,
  },
  'gemini-cli': {
    load: (name) => ({ tool: 'activate_skill', input: { name } }),
    write: (file_path) => ({ tool: 'write_file', input: { file_path, content: 'written' } }),
    command: (command) => ({ tool: 'run_shell_command', input: { command } }),
  },
  opencode: IN_OPENCODE,
  'github-copilot': {
    load: (skill) => ({ tool: 'skill', input: { skill } }),
    write: (path) => ({ tool: 'create', input: { path, file_text: 'written' } }),
    command: (command) => ({ tool: 'bash', input: { command, description: 'Run it' } }),
  },
  'qwen-code': {
    load: (skill) => ({ tool: 'skill', input: { skill } }),
    write: (file_path) => ({ tool: 'write_file', input: { file_path, content: 'written' } }),
    command: (command) => ({ tool: 'run_shell_command', input: { command, is_background: false } }),
  },
  kilo: IN_OPENCODE,
  pi: {
    load: (skill) => ({ tool: 'read', input: { path: `.agents/skills/${skill}/SKILL.md` } }),
    write: (path) => ({ tool: 'write', input: { path, content: 'written' } }),
    command: (command) => ({ tool: 'bash', input: { command } }),
  },
  'kimi-code': {
    load: (skill) => ({ tool: 'Skill', input: { skill } }),
    write: (path) => ({ tool: 'Write', input: { path, content: 'written' } }),
    command: (command) => ({ tool: 'Bash', input: { command } }),
  },
};
