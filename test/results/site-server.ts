import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves `{ route: text or handler }` under a sub-path on the loopback interface, and gives the site's address. */
export async function aSite(files) {
  const server = createServer((request, response) => {
    const file = files[request.url.replace(/^\/skills\//, '')];
    if (typeof file === 'function') file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/skills/`;
}
