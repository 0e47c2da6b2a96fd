import { isKnownClient, nearestClient } from '../../format/known-clients.js';
import type { FileRule, Violation } from '../rule.js';

export const unknownClient: FileRule = {
  id: 'unknown-client',
  report: (report) => check(report.client.name, '/client/name'),
  plan: (plan) => plan.clients?.flatMap((name, index) => check(name, `/clients/${index}`)) ?? [],
};

function check(name: string, pointer: string): Violation[] {
  if (isKnownClient(name)) return [];
  if (name === 'other') {
    const message = 'The client "other" would pool the results of unrelated products.';
    return [
      { severity: 'warning', pointer, message, remedy: 'Give the product a slug of its own, such as "windsurf".' },
    ];
  }
  const nearest = nearestClient(name);
  if (!nearest) return [];
  return [
    {
      severity: 'warning',
      pointer,
      message: `The client "${name}" looks like "${nearest}", but would be counted apart from it.`,
      remedy: `Write "${nearest}", unless this is a product with version numbers of its own.`,
    },
  ];
}
