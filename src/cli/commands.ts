import type { Command } from 'commander';

export const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  validate: () => import('./commands/validate.js'),
  scrub: () => import('./commands/scrub.js'),
  import: () => import('./commands/import.js'),
  probe: () => import('./commands/probe.js'),
  run: () => import('./commands/run.js'),
  compare: () => import('./commands/compare.js'),
  tune: () => import('./commands/tune.js'),
  new: () => import('./commands/new.js'),
  submit: () => import('./commands/submit.js'),
  query: () => import('./commands/query.js'),
  queue: () => import('./commands/queue.js'),
  site: () => import('./commands/site.js'),
  doctor: () => import('./commands/doctor.js'),
  init: () => import('./commands/init.js'),
};

/** Loads only the command that was named, so that none pays for another's libraries. With no such name: all. */
export function loadCommands(name = ''): Promise<Command[]> {
  const loaders = Object.entries(COMMANDS);
  const named = loaders.filter(([each]) => each === name);
  return Promise.all((named.length > 0 ? named : loaders).map(async ([, load]) => (await load()).default));
}
