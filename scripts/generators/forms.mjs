import { importSource } from '../lib/source.mjs';

export default async function issueForms() {
  const { issueFormFiles } = await importSource('src/forms/index.ts');
  return Object.fromEntries(
    Object.entries(issueFormFiles()).map(([name, text]) => [`.github/ISSUE_TEMPLATE/${name}`, text]),
  );
}
