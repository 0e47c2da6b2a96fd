import type { Report } from '../format/types.js';
import { termOf, type ValueOf } from '../format/vocabulary.js';
import { isClientWide } from './causes.js';

/** From worst to best. `installed` is as far as a client that is never started can show. */
const ORDER = [
  'not-found',
  'missing',
  'misplaced',
  'absent',
  'hidden',
  'name-only',
  'shortened',
  'installed',
  'full',
] as const;

/** How far a probe saw a skill get: the first layer that failed, or else the last one that was observed. */
export interface Reach {
  status: (typeof ORDER)[number];
  label: string;
  cause: ValueOf<'cause'> | undefined;
}

export function reachOf({
  discovery,
  install,
  listing,
}: Pick<Report, 'discovery' | 'install' | 'listing'>): Reach | undefined {
  if (discovery?.status === 'not-found')
    return { status: discovery.status, label: termOf('discovery', discovery.status).label, cause: discovery.cause };
  if (install?.status === 'missing' || (install?.status === 'misplaced' && !listing))
    return { status: install.status, label: termOf('install', install.status).label, cause: install.cause };
  if (listing) return { status: listing.status, label: termOf('listing', listing.status).label, cause: listing.cause };
  return install && { status: 'installed', label: 'Installed', cause: undefined };
}

export const rankOf = ({ status }: Pick<Reach, 'status'>): number => ORDER.indexOf(status);

/** Whether the model is offered the skill, as far as the probe could see. */
export const isOffered = (reach: Reach): boolean => rankOf(reach) >= rankOf({ status: 'name-only' });

/** Such as "Name only (crowded out)". */
export function describeReach({ label, cause }: Reach): string {
  if (!cause) return label;
  return `${label} (${isClientWide(cause) ? 'like every skill' : termOf('cause', cause).label.toLowerCase()})`;
}
