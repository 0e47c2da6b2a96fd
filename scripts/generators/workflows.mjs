import { importSource } from '../lib/source.mjs';

/** This repository runs the workflows that `init` writes, with its own code as the Action. */
export default async function workflows() {
  const { workflowFiles } = await importSource('src/scaffold/workflows/index.ts');
  const { CLIENTS, DRIVEN_CLIENTS } = await importSource('src/clients/index.ts');
  const [weekly, runs] = [CLIENTS, DRIVEN_CLIENTS].map((clients) => clients.map(({ name }) => name));
  return workflowFiles({ action: './', defaultBranch: 'main', root: '.', weekly, runs });
}
