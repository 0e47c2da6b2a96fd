import { quote } from '../../format/problem.js';
import type { SkillFinding } from '../../rules/skill-findings.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import { allOf, plural } from './words.js';

const figure = (count: number) => count.toLocaleString('en-GB');
const someOf = (items: readonly string[]) =>
  allOf([...items.slice(0, 5).map(quote), ...(items.length > 5 ? [`${items.length - 5} more`] : [])]);

const USE_UTF8 = 'Save it as UTF-8 without a byte-order mark.';
const QUOTE_IT = 'Put the value in double quotes.';
const RENAME =
  'Name the skill and its folder with up to 64 of a-z, 0-9 and single hyphens, such as release-notes. The description can be in any language.';
const SHORTEN_DESCRIPTION = 'Put what the skill does and when to use it first, and move the rest to the body.';
const SHORTEN_BODY = 'Keep the steps that every use needs, and move the rest to references that the body links to.';
const TELL_APART = 'Say in each what the other does not cover, or merge the two skills.';
const MAKE_MANUAL =
  'Set `disable-model-invocation: true`, and for Codex `policy.allow_implicit_invocation: false` in agents/openai.yaml. Some clients ignore both, so have the body ask before it acts.';

const FIELD_FIXES = {
  license: "Make it a licence's name, or that of the file which holds it.",
  compatibility: 'Make it text of 1 to 500 characters.',
  metadata: 'Make it a map whose values are all text: put numbers and flags in quotes.',
  'allowed-tools': 'Make it one line of tools separated by spaces, not a list.',
};

const judged =
  (message: string, fix: string) =>
  ({ reason }: { reason: string }): [string, string] => [
    reason ? `${message} The judge says: ${reason}` : message,
    fix,
  ];

const CATALOGUE: Catalogue<SkillFinding, [message: string, fix: string]> = {
  'refused-link': ({ why }) => [
    why === 'outside'
      ? "This is a link that leaves the skill's folder, so the skill has no digest and cannot be probed."
      : 'This is a link that leads to a folder that holds it, so the skill has no digest and cannot be probed.',
    'Replace it with a copy of its target, or delete it.',
  ],
  'file-name': ({ found }) =>
    found
      ? [
          `The file is named ${found}. Only SKILL.md, spelled exactly so, is looked for, and nothing says that the skill was skipped.`,
          `Rename it: git mv ${found} SKILL.md`,
        ]
      : ['The folder has no SKILL.md.', 'Add a SKILL.md with a name and a description.'],
  'linked-file': () => [
    'SKILL.md is a symbolic link.',
    "Put the file itself there. A link to the skill's whole folder is followed.",
  ],
  unreadable: () => [
    'SKILL.md is over 1 MiB or is no ordinary file, so it was not read.',
    'Keep the instructions in it, and move the rest to files that it links to.',
  ],
  'utf-16': () => ["The file is UTF-16, as PowerShell's `>` writes it, so no frontmatter is found in it.", USE_UTF8],
  'not-utf-8': () => [
    'The file is not UTF-8 text. It was probably saved as GBK or another Windows code page.',
    USE_UTF8,
  ],
  'byte-order-mark': () => [
    'The file starts with a byte-order mark, an invisible character before the first `---`.',
    USE_UTF8,
  ],
  'space-after-dashes': () => ['The first `---` has blank space after it.', 'Delete that space.'],
  'frontmatter-not-first': () => [
    'There is blank space before the first `---`. Claude Code lists the skill with the description "---".',
    'Make `---` the very first characters of the file.',
  ],
  'no-frontmatter': () => [
    'The file does not start with frontmatter. Claude Code lists the skill with its heading as the description.',
    'Start the file with a line of `---`, then `name:` and `description:`, then another `---`.',
  ],
  'unclosed-frontmatter': () => [
    'The frontmatter never ends, so there is none.',
    'Put a line of `---` after its last field.',
  ],
  'wide-colon': ({ key }) => [
    `The colon after \`${key}\` is the full-width "：", which is not valid YAML.`,
    'Write ": " there.',
  ],
  'unquoted-colon': ({ key }) => [
    `The value of \`${key}\` holds ": " and is not in quotes, which is not valid YAML.`,
    `Put the value in double quotes, or write \`${key}: >-\` and indent it on the next line.`,
  ],
  'invalid-yaml': ({ reason }) => [
    `The frontmatter is not valid YAML (${reason}).`,
    'Check the quotes, the space after each colon, that no key is repeated, and that lines are indented with spaces.',
  ],
  'too-deep': ({ parent }) => [
    `The skill is grouped inside ${quote(parent)}. The installer handles that, but some clients do not see it in a plain copy of the folders.`,
    'Tell people to use the installer, or move the folder up to skills/<name>/.',
  ],
  'installed-too-deep': ({ parent, folder }) => [
    `The skill is one folder too deep in ${folder}, inside ${quote(parent)}.`,
    `Move the folder up, so that the path is ${folder}/<name>/SKILL.md.`,
  ],
  'not-searched': () => [
    'The installer finds other skills in its usual places, and then does not look in this folder.',
    "Move the skill under skills/, or tell people to give the installer the skill's own folder.",
  ],
  'installed-copy': () => [
    'skills-lock.json says that this skill was installed here from elsewhere, so the installer does not offer it.',
    'If the skill is your own, move it under skills/.',
  ],
  'duplicate-name': ({ other }) => [
    `The skill in ${quote(other)} has the same name, and the installer takes only that one.`,
    'Rename one of the two.',
  ],
  'file-left-out': () => [
    'SKILL.md refers to this file, but the installer copies no file named metadata.json.',
    'Give the file another name.',
  ],
  'inner-skill': () => [
    'Codex, OpenCode and Kilo list a SKILL.md inside a skill as a skill of its own.',
    'If it is a template or a reference, give it another name.',
  ],
  'shell-on-load': () => [
    'Claude Code takes `!` before text in backticks for a shell command, and runs it as the skill loads. With no approval for the command, the body does not load.',
    'Approve the command in `allowed-tools`, or put a space after the `!`.',
  ],
  'no-name': () => ['The frontmatter has no `name`.', "Add `name:` with the folder's name."],
  'empty-name': () => ['`name` is empty.', "Give it the folder's name."],
  'empty-description': () => ['`description` is empty.', 'Say in it what the skill does and when to use it.'],
  'no-description': () => [
    'The frontmatter has no `description`.',
    'Add `description:` with what the skill does and when to use it.',
  ],
  'name-not-text': () => ['YAML reads `name` as a number, a flag or a list, and not as text.', QUOTE_IT],
  'description-not-text': () => ['YAML reads `description` as a number, a flag or a list, and not as text.', QUOTE_IT],
  'name-not-ascii': ({ name, hasLatin }) => [
    hasLatin
      ? `The name ${quote(name)} has Chinese characters. The installer leaves them out of the folder's name.`
      : `The name ${quote(name)} has Chinese characters. The installer puts every such skill in unnamed-skill/, where one overwrites another.`,
    RENAME,
  ],
  'name-too-long': ({ length, limit }) => [
    `The name has ${figure(length)} characters, and the specification allows ${limit}.`,
    RENAME,
  ],
  'name-format': ({ name }) => [
    `The name ${quote(name)} is not lower-case letters and digits joined by single hyphens, as the specification asks. Installers and clients respell it, each in its own way.`,
    RENAME,
  ],
  'name-characters': ({ name }) => [
    `The name ${quote(name)} has a character that is not allowed in a name, or at its start.`,
    RENAME,
  ],
  'built-in-name': ({ name }) => [
    `A client has a skill of its own named ${quote(name)}, which hides this one when it is installed in a project.`,
    'Rename the skill, or have people install it globally or as a plugin.',
  ],
  'description-too-many-units': ({ length, limit }) => [
    `The description is ${figure(length)} characters long where an emoji counts as two, and the limit is ${figure(limit)}.`,
    'Shorten it, or use fewer emoji.',
  ],
  'plugin-name-too-long': ({ joined }) => [
    `Installed as a plugin, the skill is named ${quote(joined)}, which has ${joined.length} characters. Codex 0.133.0 drops such a name over 64, and 0.177.3 over 129.`,
    "Shorten the plugin's name or the skill's.",
  ],
  'name-mismatch': ({ name, folder }) => [
    `The name ${quote(name)} is not the folder's, ${quote(folder)}, as the specification asks. Claude Code calls the skill by its folder, and the others by its name.`,
    'Rename one to match the other.',
  ],
  'description-too-long': ({ length, limit }) => [
    `The description has ${figure(length)} characters, and the specification allows ${figure(limit)}.`,
    `Cut ${figure(length - limit)} or more. Keep what the skill does and when to use it, and move the rest to the body.`,
  ],
  'description-cut': () => [
    'The description holds " #", which starts a comment in YAML. Every installer and client loses the rest.',
    'Put the description in double quotes.',
  ],
  'dashes-in-description': () => [
    'The description holds `---`, which Claude Code and the reference validator take for the end of the frontmatter.',
    'Use a single dash or a comma.',
  ],
  'metadata-type': () => ['`metadata` is not a map, or its `short-description` is not text.', FIELD_FIXES.metadata],
  'field-type': ({ key, mustBe }) =>
    mustBe === 'text'
      ? [`YAML reads \`${key}\` as a number, a flag, a list or a map, and not as text.`, QUOTE_IT]
      : [`\`${key}\` is not a flag.`, 'Write true or false, with no quotes.'],
  'field-format': ({ key }) => [`\`${key}\` is not what the specification asks for.`, FIELD_FIXES[key]],
  'unknown-field': ({ keys, meant }) => [
    `Neither the specification nor a known client defines ${someOf(keys)}. The reference validator refuses other fields.`,
    meant ? `Did you mean \`${meant}\`?` : 'Move your own fields under `metadata:`.',
  ],

  'long-description': ({ length, limit }) => [
    `The description has ${figure(length)} characters, over ${figure(limit)}.`,
    SHORTEN_DESCRIPTION,
  ],
  'long-listing': ({ length, limit }) => [
    `The description and \`when_to_use\` have ${figure(length)} characters together, over ${figure(limit)}. Claude Code cuts a long listing short.`,
    SHORTEN_DESCRIPTION,
  ],
  'shared-words': ({ sibling, percent }) => [
    `The description shares ${percent}% of its words with that of ${quote(sibling)}, so a model may pick either.`,
    TELL_APART,
  ],
  'shared-request': ({ sibling, phrases }) => [
    `The description of ${quote(sibling)} also claims the request ${someOf(phrases)}, so a model may pick either.`,
    TELL_APART,
  ],
  'described-side-effect': ({ verb }) => [
    `The description says ${quote(verb)}, yet a model may select the skill unasked.`,
    MAKE_MANUAL,
  ],
  'command-side-effect': ({ command }) => [
    `The body runs \`${command}\`, yet a model may select the skill unasked.`,
    MAKE_MANUAL,
  ],
  'wrong-case': ({ path, onDisk }) => [
    `${quote(path)} is spelled ${quote(onDisk)} on disk, so Linux will not find it.`,
    'Use the same letter case in both.',
  ],
  'link-outside': ({ path }) => [
    `The link to ${quote(path)} leaves the skill's folder, and only that folder is installed.`,
    'Copy the file into the skill, or link to its https address.',
  ],
  'missing-file': ({ path }) => [`${quote(path)} is not in the skill's folder.`, 'Add the file, or correct the path.'],
  'backslash-path': ({ path }) => [
    `The path ${path} has backslashes, which only Windows reads as separators.`,
    `Write ${path.replace(/\\+/g, '/')}, which works everywhere.`,
  ],
  'many-lines': ({ count, limit }) => [
    `The body has ${figure(count)} lines (over ${figure(limit)}). All of it is loaded whenever the skill is selected.`,
    SHORTEN_BODY,
  ],
  'many-tokens': ({ count, limit }) => [
    `The body has about ${figure(count)} tokens (over ${figure(limit)}). All of it is loaded whenever the skill is selected.`,
    SHORTEN_BODY,
  ],
  'unlinked-file': () => [
    'No other file of the skill mentions this one or its folder, so a model has no reason to open it.',
    'Say in SKILL.md when to use it, or delete it.',
  ],
  'nested-reference': ({ chain }) => [
    `It is ${chain.length - 1} links away (${chain.join(' → ')}), and a model often only skims a file that it reaches that way.`,
    'Link to it from SKILL.md.',
  ],
  'no-contents': ({ lines }) => [
    `The reference has ${figure(lines)} lines and no contents list, so a model that reads only its start misses the rest.`,
    'List its sections at the top.',
  ],
  'emphatic-wall': ({ words, lines }) => [
    `There are ${words} words such as ALWAYS and NEVER within ${lines} lines, so a model cannot tell which rules matter most.`,
    'Stress the one or two rules that matter most, and give the reason for the others.',
  ],
  'repeated-block': ({ lines, siblings }) => [
    `A block of ${plural(lines, 'line')} is also in ${someOf(siblings)}. Copies get out of step, and cost tokens twice when both skills load.`,
    "Keep it in one skill, or in the project's own instructions if it holds for all of them.",
  ],

  'no-effect': judged('A model would do the same without this.', 'Delete it, or say what you want done differently.'),
  'no-end': judged('Nothing shows when this step is done.', 'Name the result, count or test that ends it.'),
  stale: judged('This looks out of date.', 'Write what holds today, or delete it.'),
  'inconsistent-term': judged('A term of the skill is not used in one way.', 'Use one word for one thing throughout.'),
  'should-be-manual': judged('A model should not select this skill unasked.', MAKE_MANUAL),

  internal: () => [
    '`metadata.internal` is true, so the installer leaves the skill out of its list, and installs it only when it is named.',
    'Delete `internal: true` if others should find it.',
  ],
  paths: ({ hiddenIn }) => [
    `The skill has \`paths\`, so ${allOf(hiddenIn)} will not list it at the start of a session, but only once a file matches.`,
    'If it should always be offered, delete `paths`.',
  ],
  'manual-only': ({ hiddenIn, listedIn, missing }) => [
    `The skill asks to be hidden from the model, and is in ${allOf(hiddenIn)}. It is still listed in ${allOf(listedIn)}.`,
    [
      'If it should be auto-selected, delete the setting.',
      ...missing.map(
        ({ key, value, file }) => `If not, also set \`${key}: ${value}\` in ${file ?? 'the frontmatter'}.`,
      ),
    ].join(' '),
  ],
};

/** `doctor` is a command, and commands speak English, so this is no part of what other languages must have. */
export function skillFinding(finding: SkillFinding): { message: string; fix: string } {
  const [message, fix] = wordsFor(CATALOGUE, finding);
  return { message, fix };
}
