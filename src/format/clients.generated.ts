// Generated from src/clients by `npm run generate`.
export const KNOWN_CLIENTS = [
  {"name":"claude-code","label":"Claude Code","spellings":["Claude Code CLI"],"nicknames":["claude","claude-cli"]},
  {"name":"codex","label":"Codex","spellings":["Codex CLI","OpenAI Codex","OpenAI Codex CLI"],"nicknames":[]},
  {"name":"cursor","label":"Cursor","spellings":[],"nicknames":["cursor-ai","cursor-ide"]},
  {"name":"gemini-cli","label":"Gemini CLI","spellings":["Google Gemini CLI"],"nicknames":["gemini","google-gemini"]},
  {"name":"opencode","label":"OpenCode","spellings":["opencode-ai"],"nicknames":[]},
  {"name":"github-copilot","label":"GitHub Copilot","spellings":["GitHub Copilot CLI","Copilot CLI"],"nicknames":["copilot","gh-copilot"]},
] as const;
export const TRANSCRIPTS = [
  {"id":"claude-code-stream","label":"a transcript of Claude Code","marks":[{"session_id":true,"type":"system|assistant|user"},{"session_id":true,"is_error":true}]},
  {"id":"claude-code-history","label":"a saved session of Claude Code","marks":[{"sessionId":true,"parentUuid":true},{"type":"queue-operation|file-history-snapshot|api-request-route"},{"type":"summary","leafUuid":true}]},
  {"id":"codex-stream","label":"a transcript of Codex","marks":[{"type":"thread.started|turn.started|item.completed|turn.completed|turn.failed"}]},
  {"id":"codex-history","label":"a saved session of Codex","marks":[{"payload":true,"type":"session_meta|response_item|event_msg|turn_context"}]},
  {"id":"cursor-history","label":"a saved session of Cursor","marks":[{"role":"user|assistant","message.content":true},{"type":"turn_ended","status":true},{"session_id":true,"type":"tool_call","tool_call":true},{"session_id":true,"subtype":"init","apiKeySource":"login|env|flag"}]},
  {"id":"gemini-cli-stream","label":"a transcript of Gemini CLI","marks":[{"timestamp":true,"type":"init","model":true},{"timestamp":true,"tool_id":true},{"timestamp":true,"type":"result","stats":true}]},
  {"id":"gemini-cli-history","label":"a saved session of Gemini CLI","marks":[{"sessionId":true,"projectHash":true}]},
  {"id":"opencode-stream","label":"a transcript of OpenCode","marks":[{"sessionID":true,"type":"step_start|step_finish|text|tool_use|error"}]},
  {"id":"opencode-history","label":"a saved session of OpenCode","marks":[{"info":true,"messages":true}]},
  {"id":"github-copilot-stream","label":"a transcript of GitHub Copilot","marks":[{"data":true,"type":"(?:session|user|assistant|tool)[.]\\w+"}]},
] as const;
