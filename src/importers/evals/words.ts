import { isBlank } from '../values.js';

// Authors name the same fields in many ways. Each pattern is for a key in the form that `wordsOf` gives.

/** `shouldNotTrigger` and `should-not-trigger` are both "should not trigger". */
export const wordsOf = (key: string): string =>
  key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .toLowerCase();

/** The best first. Only the first few show by themselves that a list is one of evals. */
export const SURE_PROMPTS = [
  'prompt',
  'query',
  'question',
  'user prompt',
  'user message',
  'user input',
  'user request',
  'user query',
  'utterance',
];
export const PROMPTS = [
  ...SURE_PROMPTS,
  'input',
  'request',
  'task',
  'text',
  'message',
  'user',
  'instruction',
  'phrase',
  'trigger',
  'scenario',
];

export function promptKeyOf(item: Record<string, unknown>, among = PROMPTS): string | undefined {
  const keys = Object.keys(item).filter((key) => typeof item[key] === 'string' && !isBlank(item[key]));
  return among.flatMap((words) => keys.filter((key) => wordsOf(key) === words))[0];
}

/** The name of a case or a label, and neither a prompt nor a sentence to judge. */
export const ONE_WORD = /^[\w.-]+$/;
export const CASE_LIST = /\b(?:evals?|evaluations|cases|tests|scenarios|queries|prompts|stimuli|triggers)$/;
export const SKILL = /^(?:target )?skills?(?: name| id| under test)?$/;
export const TOOLS = /^(?:allowed )?tools$/;
export const FILES = /^(?:(?:input|fixture|setup|context|environment|workspace) )?(?:files?|fixtures?|attachments)$/;

const FIRES = '(?:trigger(?:s|ed|ing)?|activat(?:e|ed|ion)|fire|invoke|load|(?:use|load|invoke) skill)';
/** With true or false, it says whether the skill should be used. */
export const SHOULD_SELECT = new RegExp(
  `^(?:(?:skill )?(?:should|must|expect(?:s|ed)?) )?(?:skill )?${FIRES}(?: skill| expected)?$`,
);
export const ANSWER =
  /^(?:true|false|yes|no|none|maybe|either|optional|ambiguous|borderline|conditional|partial|unknown)$/;
export const EXPECTED_SKILL = /^expect(?:s|ed)? (?:(?:selected|primary) )?skills?$/;
export const FORBIDS = /\b(?:not|never|forbid(?:den)?|reject(?:ed)?|excluded?|disallowed|prohibited|avoid)\b/;
export const WANTS = new RegExp(`\\b(?:expect(?:s|ed)?|should|must|required|correct|route)\\b|${FORBIDS.source}`);
export const OF_SKILLS = new RegExp(`\\b(?:skills?|${FIRES})\\b`);
/** Made only of words about which skill to use, such as `expected_top` or `must_not_activate`. */
export const NAMES_SKILLS = new RegExp(
  `^(?:(?:${WANTS.source}|${OF_SKILLS.source}|routes|routing|select(?:ed|ion)?|use|primary|top|any|to|be)(?: |$))+$`,
);
/** As the key of a list of cases, or as a case's label. */
export const POSITIVE = new RegExp(
  `^(?:positives?|(?:should |must )?${FIRES})(?: (?:cases|evals|prompts|queries|examples|tests|triggers?))?$`,
);
export const NEGATIVE = new RegExp(
  `^(?:negatives?|near (?:miss(?:es)?|neighbou?rs?)|(?:(?:should|must|do) ?not|shouldnt|no|non|not|anti) ${FIRES})(?: (?:cases|evals|prompts|queries|examples|tests|triggers?))?$`,
);
export const LABEL =
  /^(?:type|kind|category|polarity|label|group|class|trigger|expect(?:ed|ation)?(?: result| outcome| behaviou?r)?|(?:case|test|eval|trigger) type)$/;
/** As the whole of what a case expects. Elsewhere these words say nothing of the skill. */
export const SAYS_USE = /^(?:(?:should )?(?:use|select|match)|selected)$/;
export const SAYS_SKIP =
  /^(?:skip(?:ped)?|ignored?|silent|(?:no|not|should not|do not) (?:use|select|selected|match))$/;
/** A check that only repeats which way the case should go. No run without the skill could meet it fairly. */
export const SAYS_ONLY_SELECTION =
  /^\W*(?:(?:the |this )?skill )?(?:(?:should|must|does|do) ?(?:n[o']t )?)?(?:trigger|activate)s?(?: (?:the|this) skill)?\W*$/i;
/** In a description of the right result. */
export const SAYS_NEAR_MISS =
  /^\W*(?:(?:the |this )?(?:[\w`-]+ )?skill )?(?:should|must|does|do) ?n[o']t (?:trigger|activate|fire)(?: (?:the|this) (?:[\w`-]+ )?skill)?\s*(?:$|[.,;:(—–-])|^\W*(?:不应该?|不)触发(?:[本该此]?\s*(?:skill|技能))?\s*(?:$|[，。；：（,.;:(—])/i;

/** Lists whose items are checks as they stand. */
export const CHECKS =
  /^(?:expectations|assert(?:s|ions)?|checks|checklist|graders|rubric|(?:(?:success|acceptance|pass|grading|evaluation|quality) )?criteria|expected(?: behaviou?rs?| outcomes?)?|expects?)$/;
/** A description of the right result. It is the check where there is no other. */
export const EXPECTED =
  /^(?:expected (?:output|result|answer|response)|ground truth|(?:reference|ideal) (?:answer|output|response))$/;
export const CONTAINS = /^(?:(?:expected|output|response|must|should) )*(not )?contains?$/;
/** A demand whose key is part of its meaning, such as `must_not`. */
export const DEMAND =
  /\b(?:expect\w*|must|should|required?|requirements|forbid\w*|prohibited|disallowed|avoid|anti ?patterns?|red flags|fail\w*|pass \w+|success \w+|criteria|assertions|checks|rubric|constraints)\b/;

/** A demand that lists what should not happen, with no word that says so in each item. */
export const LISTS_FAULTS =
  /^(?:(?:known|common|critical|hard) )?(?:fail\w*|anti|red flags|forbidden|prohibited|disallowed)\b/;

/** It describes a case or a file, and changes neither what is sent nor what is checked. */
const DESCRIPTIVE =
  /^\$|^description |^(?:about|method|golden|smoke|holdout|held out)$|\b(?:id|name|slug|title|description|desc|summary|notes?|comments?|tags?|labels?|category|categories|family|group|suite|type|kind|polarity|reason|rationale|why|purpose|intent|goal|focus|trap|covers|coverage|version|schema|difficulty|priority|severity|critical|weight|threshold|timeout(?: \w+)?|dimensions|under test|language|lang|locale|author|date|created|updated|generated (?:at|by|on)|licen[cs]e|model|metadata|status|split|skill path)$/;

export const isDescriptive = (key: string): boolean => key.startsWith('_') || DESCRIPTIVE.test(wordsOf(key));
