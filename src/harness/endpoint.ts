import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { textsOf } from '../clients/listing.js';
import { isRecord } from '../format/values.js';

export interface Endpoint {
  origin: string;
  /** The texts of the request in which the client gave the task to its model, once that has come. */
  texts: string[] | undefined;
  close(): void;
}

/** A loopback server in the model's place. It never answers the task, so the client can do nothing with a skill. */
export async function openEndpoint(task: string, onRequest: () => void): Promise<Endpoint> {
  const server = createServer(async (request, response) => {
    const body: unknown = await json(request).catch(() => undefined);
    // A request for a title or a count of tokens has the task too, but offers the model nothing.
    const offersTools = isRecord(body) && ((Array.isArray(body.tools) && body.tools.length > 0) || 'input' in body);
    const texts = offersTools && !/count_?tokens/i.test(request.url ?? '') ? textsOf(body) : [];
    if (!texts.some((text) => text.includes(task))) {
      response.writeHead(404, { 'content-type': 'application/json' }).end('{"error":{"message":"Not found."}}');
      return;
    }
    endpoint.texts ??= texts;
    onRequest();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint: Endpoint = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    texts: undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return endpoint;
}
