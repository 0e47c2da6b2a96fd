import { assertOffline, PINNED } from '../../../scripts/clients/offline.mjs';

assertOffline();

export const CLIENTS = process.env.CLIENTS.split(',');

export const pinned = (client) => `${client}@${PINNED[client]}`;

/** The environment of a user whose home is `home`. */
export const envOf = (home, more = {}) => ({
  PATH: process.env.PATH,
  XDG_CACHE_HOME: process.env.XDG_CACHE_HOME,
  HOME: home,
  ...more,
});
