import { isManualOnly } from '../hidden.js';
import { lineOf } from '../read.js';
import type { AdviceRule } from './rule.js';
import { linesOf } from './text.js';

/** A verb where it says what the skill does: at the start of a clause, not in "the page that you deploy". */
const ENGLISH_ACT =
  /(?:^|[.,;:] |\b(?:and|or|then|to|for|when|automatically|permanently|it|skill) )(deploy(?:s|ing)?|delet(?:es?|ing)|destroy(?:s|ing)?|purg(?:es?|ing)|wip(?:es?|ing)|send(?:s|ing)?|publish(?:es|ing)?)\b/gi;
const CHINESE_ACT =
  /(?<!工作|自己|自行|手[动動])(部署|[删刪]除|[销銷][毁毀]|清空|[发發]送|群[发發]|[发發][布佈]到)(?!文[档檔]|指南|教程|方案|建[议議]|[会會][议議])/g;
const DENIAL = /\b(?:not|never|without|no)\b|n't\b|不[会會要能做负負用]|不$|[无無]需|而非/i;
/** A line that does this covers the code block after it too. */
const FORBIDS =
  /\b(?:never|do not|don't|must not) (?:run|use|call|execute)\b|(?:禁止|[严嚴]禁|不要|不得|切勿)(?:[运運]行|[执執]行|使用)/i;
/** An edit inside a document is undone as easily as it is made. */
const HARMLESS_OBJECT =
  /^ ?(?:\w+ )?(?:pages?|slides?|rows?|columns?|text|words?|comments?|whitespace|多余|冗余|空格|空行|[^，、]{0,5}(?:句子|词语|段落|文字))/i;

const COMMAND =
  /^\s*(?:\$ )?(?:sudo )?(git push|(?:npm|pnpm|yarn|cargo) publish|terraform (?:apply|destroy)|kubectl (?:apply|delete)|helm (?:install|upgrade|uninstall)|(?:fly|netlify|firebase|wrangler|serverless|cdk) deploy|vercel (?:deploy|--prod)|aws s3 (?:rm|rb)|gh (?:release create|repo delete)|sendmail)\b/;

export const unguardedSideEffect: AdviceRule = {
  id: 'unguarded-side-effect',
  weight: 15,
  check({ skill }) {
    if (isManualOnly(skill)) return [];
    const verb = actIn(skill.description ?? '');
    if (verb) return [{ code: 'described-side-effect', line: lineOf(skill, 'description'), verb }];
    let isForbidden = false;
    for (const { text, number, isCode } of linesOf(skill.header.body, skill.header.bodyLine)) {
      if (!isCode && text.trim() !== '') isForbidden = FORBIDS.test(text);
      if (isForbidden || (!isCode && DENIAL.test(text))) continue;
      const candidates = isCode ? [text] : text.split('`').filter((_, index) => index % 2 === 1);
      const command = candidates.map((each) => COMMAND.exec(each)?.[1]).find(Boolean);
      if (command) return [{ code: 'command-side-effect', line: number, command }];
    }
    return [];
  },
};

function actIn(description: string): string | undefined {
  for (const sentence of description.split(/[.;!?]\s|[。；！？，\n]/)) {
    for (const match of [...sentence.matchAll(ENGLISH_ACT), ...sentence.matchAll(CHINESE_ACT)]) {
      const [whole, verb = ''] = match;
      const end = match.index + whole.length;
      const isDenied = DENIAL.test(sentence.slice(0, end - verb.length).slice(-200));
      if (!isDenied && !HARMLESS_OBJECT.test(sentence.slice(end, end + 40))) return verb;
    }
  }
  return undefined;
}
