import { importSource } from '../lib/source.mjs';

/** This repository runs the workflows that `init` writes, with its own code as the Action. */
export default async function workflows() {
  const { workflowFiles } = await importSource('src/scaffold/workflows/index.ts');
  const { KNOWN_CLIENT_NAMES } = await importSource('src/format/known-clients.ts');
  return workflowFiles({ action: './', defaultBranch: 'main', root: '.', weekly: KNOWN_CLIENT_NAMES });
}
