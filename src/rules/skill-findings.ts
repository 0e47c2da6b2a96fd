/** A way in which a skill breaks the specification, or that was seen to matter to an installer or a client. */
export type Defect =
  | { code: 'refused-link'; why: LinkFault }
  | { code: 'file-name'; found: string | undefined }
  | { code: 'linked-file' | 'unreadable' }
  | { code: 'utf-16' | 'not-utf-8' | 'byte-order-mark' }
  | { code: 'space-after-dashes' | 'frontmatter-not-first' | 'no-frontmatter' | 'unclosed-frontmatter' }
  | { code: 'wide-colon' | 'unquoted-colon'; key: string }
  | { code: 'invalid-yaml'; reason: string }
  | { code: 'too-deep'; parent: string }
  /** `folder` is the client's folder of skills that it lies in, such as `.claude/skills`. */
  | { code: 'installed-too-deep'; parent: string; folder: string }
  | { code: 'not-searched' | 'installed-copy' }
  | { code: 'duplicate-name'; other: string }
  | { code: 'file-left-out' | 'inner-skill' }
  | { code: 'shell-on-load' }
  | {
      code:
        | 'no-name'
        | 'no-description'
        | 'empty-name'
        | 'empty-description'
        | 'name-not-text'
        | 'description-not-text';
    }
  | { code: 'name-not-ascii'; name: string; hasLatin: boolean }
  | { code: 'name-too-long' | 'description-too-long' | 'description-too-many-units'; length: number; limit: number }
  | { code: 'name-format' | 'name-characters' | 'built-in-name'; name: string }
  | { code: 'plugin-name-too-long'; joined: string }
  | { code: 'name-mismatch'; name: string; folder: string }
  | { code: 'description-cut' | 'dashes-in-description' | 'metadata-type' }
  | { code: 'field-type'; key: string; mustBe: 'text' | 'flag' }
  | { code: 'field-format'; key: 'license' | 'compatibility' | 'metadata' | 'allowed-tools' }
  | { code: 'unknown-field'; keys: string[]; meant: string | undefined };

export type LinkFault = 'outside' | 'loop';

/** The skill loads, but may be overlooked or used badly. */
export type Advice =
  | { code: 'long-description' | 'long-listing'; length: number; limit: number }
  | { code: 'shared-words'; sibling: string; percent: number }
  | { code: 'shared-request'; sibling: string; phrases: string[] }
  | { code: 'described-side-effect'; verb: string }
  | { code: 'command-side-effect'; command: string }
  | { code: 'wrong-case'; path: string; onDisk: string }
  | { code: 'link-outside' | 'missing-file' | 'backslash-path'; path: string }
  | { code: 'many-lines' | 'many-tokens'; count: number; limit: number }
  | { code: 'unlinked-file' }
  | { code: 'nested-reference'; chain: string[] }
  | { code: 'no-contents'; lines: number }
  | { code: 'emphatic-wall'; words: number; lines: number }
  | { code: 'repeated-block'; lines: number; siblings: string[] };

/** What a skill does on purpose, and which explains why it is not picked up. Clients are given by label and version. */
export type Note =
  | {
      code: 'manual-only';
      hiddenIn: string[];
      listedIn: string[];
      missing: { key: string; value: boolean; file?: string }[];
    }
  | { code: 'paths'; hiddenIn: string[] }
  | { code: 'internal' };

/** What only a model can tell. */
export type Criterion = 'no-effect' | 'no-end' | 'stale' | 'inconsistent-term' | 'should-be-manual';

export type SkillFinding = Defect | Advice | Note | { code: Criterion; reason: string };

/** Where in the skill's folder. The default is its SKILL.md as a whole. */
export type Placed<Finding> = Finding & { file?: string; line?: number | undefined };
