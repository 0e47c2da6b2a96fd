import type { Match } from '../leak.js';

const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,6}(?:com|org|net|io|cn|dev)\b/gi;
const IMPERSONAL = /^(?:git|noreply)@|[@.](?:example\.\w+|noreply\.github\.com)$/i;

export function findAddresses(text: string): Match[] {
  return Array.from(text.matchAll(ADDRESS))
    .filter(([address]) => !IMPERSONAL.test(address))
    .map(({ 0: address, index }) => ({ kind: 'email', start: index, end: index + address.length }));
}
