import type { Command } from 'commander';

const NAMES = [
  'validate',
  'scrub',
  'import',
  'probe',
  'run',
  'new',
  'submit',
  'query',
  'queue',
  'site',
  'doctor',
  'init',
];

/** Loads only the command that was named, so that none pays for another's libraries. With no such name: all. */
export async function loadCommands(name: string | undefined): Promise<Command[]> {
  const load = async (each: string): Promise<Command> => (await import(`./commands/${each}.ts`)).default;
  if (name && NAMES.includes(name)) return [await load(name)];
  const loaded = await Promise.allSettled(NAMES.map(load));
  return loaded.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}
