import { type KeywordHit, keywordFinder } from '../keywords.js';
import type { Match } from '../leak.js';
import { ACCOUNT_IDS, ACCOUNT_NAMES, IP_ADDRESSES } from './accounts.js';
import { findAddresses } from './addresses.js';
import { COMMAND_PASSWORDS, LIKELY_PASSWORDS } from './command-passwords.js';
import { findCurlCookies } from './cookies.js';
import { findHomePaths, HOME_KEYWORDS } from './home-paths.js';
import { DOMAIN_KEYWORDS, findPrivateDomains, findPromptHosts, MACHINE_NAMES } from './hosts.js';
import { findLabelledValues } from './labelled-values.js';
import { LABEL_KEYWORDS } from './labels.js';
import { findPersonalNumbers } from './numbers.js';
import type { Detector } from './places.js';
import { findPrivateKeys } from './private-keys.js';
import { findWithSecretlint, SECRETLINT_KEYWORDS } from './secretlint.js';
import { findSecretColumns } from './tables.js';
import { findTokens } from './tokens.js';
import { findUrlSecrets } from './urls.js';

/** Where two report spans with the same start, the earlier detector names the leak. */
const DETECTORS: readonly Detector[] = [
  { keywords: ['private key'], find: findPrivateKeys },
  { keywords: SECRETLINT_KEYWORDS, find: findWithSecretlint },
  { keywords: ['://'], find: findUrlSecrets },
  { find: findTokens },
  {
    keywords: LABEL_KEYWORDS,
    find: (text, hits) => findLabelledValues(text, hits).concat(findSecretColumns(text, hits)),
  },
  COMMAND_PASSWORDS,
  LIKELY_PASSWORDS,
  { keywords: [' -b'], find: findCurlCookies },
  { keywords: HOME_KEYWORDS, find: findHomePaths },
  { find: findAddresses },
  ACCOUNT_NAMES,
  ACCOUNT_IDS,
  IP_ADDRESSES,
  { find: findPersonalNumbers },
  { keywords: DOMAIN_KEYWORDS, find: findPrivateDomains },
  MACHINE_NAMES,
  { find: findPromptHosts },
];

let findKeywords: ((text: string) => KeywordHit[][]) | undefined;

export function detect(text: string): Match[] {
  findKeywords ??= keywordFinder(DETECTORS.map(({ keywords = [] }) => keywords));
  const hitsOf = findKeywords(text);
  return DETECTORS.flatMap(({ keywords, find }, i) => {
    const hits = hitsOf[i] ?? [];
    return keywords && hits.length === 0 ? [] : find(text, hits);
  });
}
