// A model that follows a script, on a loopback port, in each of the four APIs that the clients speak.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const USAGE = { input: 100, output: 20 };

const FAILURES = {
  401: { type: 'authentication_error', status: 'UNAUTHENTICATED', message: 'The API key is not valid.' },
  429: { type: 'rate_limit_error', status: 'RESOURCE_EXHAUSTED', message: 'The rate limit was reached.' },
  500: { type: 'api_error', status: 'INTERNAL', message: 'An internal error occurred.' },
};

/** Each API: the path that it is served at, and one step of the script as its server-sent events. */
const APIS = [
  {
    path: /\/messages(?:\?|$)/,
    events({ tool, input, text }, id, model) {
      const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output };
      const [block, delta] = tool
        ? [
            { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(input) },
          ]
        : [
            { type: 'text', text: '' },
            { type: 'text_delta', text },
          ];
      return [
        {
          type: 'message_start',
          message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
        },
        { type: 'content_block_start', index: 0, content_block: block },
        { type: 'content_block_delta', index: 0, delta },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
        { type: 'message_stop' },
      ];
    },
  },
  {
    path: /\/responses$/,
    events({ tool, input, text }, id) {
      const call = { call_id: `call_${id}`, name: tool };
      let item = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
      if (typeof input === 'string') item = { type: 'custom_tool_call', ...call, input };
      else if (tool) item = { type: 'function_call', ...call, arguments: JSON.stringify(input) };
      const usage = {
        input_tokens: USAGE.input,
        output_tokens: USAGE.output,
        total_tokens: USAGE.input + USAGE.output,
      };
      return [
        { type: 'response.created', response: { id: `resp_${id}` } },
        { type: 'response.output_item.done', output_index: 0, item: { id: `item_${id}`, ...item } },
        { type: 'response.completed', response: { id: `resp_${id}`, usage } },
      ];
    },
  },
  {
    path: /\/chat\/completions$/,
    events({ tool, input, text, cutOff }, id, model) {
      const call = {
        index: 0,
        id: `call_${id}`,
        type: 'function',
        function: { name: tool, arguments: JSON.stringify(input) },
      };
      const chunk = (choice) => ({
        id: `chat_${id}`,
        object: 'chat.completion.chunk',
        model,
        choices: [{ index: 0, ...choice }],
      });
      const usage = {
        prompt_tokens: USAGE.input,
        completion_tokens: USAGE.output,
        total_tokens: USAGE.input + USAGE.output,
      };
      return [
        chunk({ delta: { role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: text }) } }),
        { ...chunk({ delta: {}, finish_reason: tool ? 'tool_calls' : cutOff ? 'length' : 'stop' }), usage },
        '[DONE]',
      ];
    },
  },
  {
    path: /:streamGenerateContent/,
    events: ({ tool, input, text }) => [
      {
        candidates: [
          {
            content: { role: 'model', parts: [tool ? { functionCall: { name: tool, args: input } } : { text }] },
            finishReason: 'STOP',
          },
        ],
        usageMetadata: {
          promptTokenCount: USAGE.input,
          candidatesTokenCount: USAGE.output,
          totalTokenCount: USAGE.input + USAGE.output,
        },
      },
    ],
  },
];

/**
 * `script` gets each request's body as text, and gives the next step:
 * `{ text }`, `{ tool, input }`, `{ status }` for an HTTP error, or `{ hang: true }`.
 * In chat completions, `{ text, cutOff: true }` ends at the limit of output.
 */
export async function startScriptedModel(script, host = '127.0.0.1') {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    const api = body && APIS.find(({ path }) => path.test(request.url));
    if (!api) return response.writeHead(404).end();
    requests.push(body);
    const step = await script(JSON.stringify(body));
    if (step.hang) return;
    if (step.status) {
      const error = { code: step.status, ...FAILURES[step.status] };
      response.writeHead(step.status, { 'content-type': 'application/json', 'x-should-retry': 'false' });
      return response.end(JSON.stringify({ type: 'error', error }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(step, requests.length, body.model)) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, host), 'listening');
  return {
    url: `http://${host}:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A script that takes these steps in order, and then repeats the last. */
export function inOrder(...steps) {
  let taken = 0;
  return () => steps[Math.min(taken++, steps.length - 1)];
}
