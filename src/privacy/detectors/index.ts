import { type KeywordHit, keywordFinder } from '../keywords.js';
import type { Match } from '../leak.js';
import { findAddresses } from './addresses.js';
import { COMMAND_KEYWORDS, findCommandPasswords } from './command-passwords.js';
import { findHomePaths, HOME_KEYWORDS } from './home-paths.js';
import { findLabelledValues } from './labelled-values.js';
import { LABEL_KEYWORDS } from './labels.js';
import { findPrivateKeys } from './private-keys.js';
import { findWithSecretlint, SECRETLINT_KEYWORDS } from './secretlint.js';
import { findTokens } from './tokens.js';
import { findUrlSecrets } from './urls.js';

interface Detector {
  /** If given, the detector runs only on a text that holds one of them, and is told where. */
  keywords?: readonly string[];
  /** No match may hold a double quote: that is what keeps JSON valid. */
  find(text: string, hits: readonly KeywordHit[]): Match[];
}

/** Where two report spans with the same start, the earlier detector names the leak. */
const DETECTORS: readonly Detector[] = [
  { keywords: ['private key'], find: findPrivateKeys },
  { keywords: SECRETLINT_KEYWORDS, find: findWithSecretlint },
  { keywords: ['://'], find: findUrlSecrets },
  { find: findTokens },
  { keywords: LABEL_KEYWORDS, find: findLabelledValues },
  { keywords: COMMAND_KEYWORDS, find: findCommandPasswords },
  { keywords: HOME_KEYWORDS, find: findHomePaths },
  { find: findAddresses },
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
