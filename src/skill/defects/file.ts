import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { LIMITS } from '../../format/limits.js';
import { quote } from '../../format/problem.js';
import { SKILL_FILE } from '../find.js';
import type { Skill } from '../read.js';
import { CLAUDE, describeTools, INSTALLERS, OLD_INSTALLER } from '../seen.js';
import type { DefectCheck, LoadDefect } from './defect.js';

export const fileName: DefectCheck = ({ file }) => {
  if (file?.name === SKILL_FILE) return undefined;
  return {
    rule: 'file-name',
    message: file
      ? `The file is named ${file.name}. Only ${SKILL_FILE}, spelled exactly so, is looked for, and nothing says that the skill was passed over.`
      : `The folder has no ${SKILL_FILE}.`,
    fix: file ? `Rename it: git mv ${file.name} ${SKILL_FILE}` : `Add a ${SKILL_FILE} with a name and a description.`,
    droppedBy: INSTALLERS,
  };
};

export const linkedFile: DefectCheck = ({ file }) => {
  if (!file?.isLink) return undefined;
  return {
    rule: 'linked-file',
    message: `${file.name} is a symbolic link.`,
    fix: "Put the file itself there. A link to the skill's whole folder is followed.",
    droppedBy: [],
  };
};

export const encoding: DefectCheck = ({ file }) => {
  if (!file) return undefined;
  if (!file.content) {
    if (file.isLink) return undefined;
    return {
      rule: 'unreadable',
      message: `${file.name} is over ${LIMITS.bytes / 1024 / 1024} MiB or is no ordinary file, so it was not read.`,
      fix: 'Keep the instructions in it, and move the rest to files that it links to.',
      droppedBy: [],
    };
  }
  const { valid, encoding } = file.content;
  const fix = 'Save it as UTF-8 without a byte-order mark.';
  if (encoding.name !== 'utf-8') {
    const message = "The file is UTF-16, as PowerShell's `>` writes it, so no frontmatter is found in it.";
    return { rule: 'encoding', line: 1, message, fix, droppedBy: INSTALLERS };
  }
  if (!valid) {
    const message = 'The file is not UTF-8 text. It was probably saved as GBK or another Windows code page.';
    return { rule: 'encoding', line: 1, message, fix, droppedBy: [] };
  }
  if (!encoding.bom) return undefined;
  const message = 'The file starts with a byte-order mark, an invisible character before the first `---`.';
  return { rule: 'byte-order-mark', line: 1, message, fix, droppedBy: [OLD_INSTALLER] };
};

export const frontmatter: DefectCheck = ({ file, header }) => {
  if (!file?.content) return undefined;
  if (header.state === 'present') {
    if (/^---\r?\n/.test(file.content.text)) return undefined;
    const message = 'The first `---` has blank space after it.';
    return { rule: 'space-after-dashes', line: 1, message, fix: 'Delete that space.', droppedBy: INSTALLERS };
  }
  const defect = { line: 1, droppedBy: INSTALLERS };
  if (header.state === 'late') {
    return {
      ...defect,
      rule: 'frontmatter-not-first',
      message: `Blank space stands before the first \`---\`. ${describeTools([CLAUDE])} lists the skill with the description "---".`,
      fix: 'Make `---` the very first characters of the file.',
    };
  }
  return {
    ...defect,
    rule: 'no-frontmatter',
    ...(header.state === 'unclosed'
      ? { message: 'The frontmatter never ends, so there is none.', fix: 'Put a line of `---` after its last field.' }
      : {
          message: `The file does not start with frontmatter. ${describeTools([CLAUDE])} lists the skill with its heading as the description.`,
          fix: 'Start the file with a line of `---`, then `name:` and `description:`, then another `---`.',
        }),
  };
};

export const syntax: DefectCheck = ({ header: { syntaxError, fields } }) => {
  if (!syntaxError) return undefined;
  const wide = fields.find(({ hasWideColon }) => hasWideColon);
  if (wide) {
    const message = `The colon after \`${wide.key}\` is the full-width "：", which is not valid YAML.`;
    return { rule: 'invalid-yaml', line: wide.line, message, fix: 'Write ": " there.', droppedBy: INSTALLERS };
  }
  const field = fields.findLast(({ line }) => line <= syntaxError.line);
  if (field && /^[ \t]*[^\s"'|>[{]/.test(field.source) && /:(?:\s|$)/.test(field.source)) {
    return {
      rule: 'unquoted-colon',
      line: field.line,
      message: `The value of \`${field.key}\` holds ": " and is not in quotes, which is not valid YAML.`,
      fix: `Put the value in double quotes, or write \`${field.key}: >-\` and indent it on the next line.`,
      droppedBy: INSTALLERS,
    };
  }
  return {
    rule: 'invalid-yaml',
    line: syntaxError.line,
    message: `The frontmatter is not valid YAML (${syntaxError.reason}).`,
    fix: 'Check the quotes, the space after each colon, that no key is repeated, and that lines are indented with spaces.',
    droppedBy: INSTALLERS,
  };
};

/** `within` is the folder in which the skill was found. */
export function tooDeep(skill: Skill, within = skill.folder): LoadDefect | undefined {
  if (!liesTooDeep(skill, resolve(within))) return undefined;
  return {
    rule: 'too-deep',
    message: `The skill is one folder too deep, inside ${quote(basename(dirname(skill.folder)))}. The installer flattens that, but a copy made by hand keeps it.`,
    fix: 'Move the folder up, so that the path is skills/<name>/SKILL.md.',
    droppedBy: [],
  };
}

function liesTooDeep({ folder, name }: Skill, within: string): boolean {
  const isRepository = (path: string) => existsSync(join(path, '.git'));
  const parent = dirname(folder);
  if (basename(parent) === 'skills') return false;
  if (/[\\/]\.(?:agents|claude|gemini)[\\/]skills[\\/]/.test(folder)) return true;
  // A repository is not a skills folder, and may keep its skills wherever it likes.
  if (isRepository(parent)) return false;
  if (basename(dirname(parent)) === 'skills') return true;
  if (folder === within || isRepository(within)) return false;
  // One level down is right, unless an archive was unpacked into a folder of the skill's own name.
  return parent !== within || basename(parent) === name;
}
