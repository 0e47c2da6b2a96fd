import { looksRandom } from '../randomness.js';
import { isPersonalName } from '../user-names.js';
import { type Place, placeDetector } from './places.js';

const UUID = '[a-fA-F\\d]{8}(?:-[a-fA-F\\d]{4}){3}-[a-fA-F\\d]{12}';
const PREFIXED = '(?:org|proj|user|acct|acc|team|wrkspc|ws)[_-][A-Za-z\\d]{14,40}';
const ID = `(?<value>${UUID}|${PREFIXED}|[a-f\\d]{24,32}|\\d{4}-\\d{4}-\\d{4}|(?!20\\d\\d[01]\\d[0-3]\\d\\b)\\d{8,20})(?![\\w-]|\\.\\d)`;
const ID_WORD = '(?:[ _-]?(?:id|uuid|uin|number|no\\.?))';
/** After a key's closing quote only a string may follow: a bare number could not take a marker. */
const LINK = "(?:(?: with id| is)?[ :：=/#为是]{0,3}[(\\[<'`\"“「]?|[\"']: ?[\"']|': ?)";
const CLOUD_PROJECT = '(?<value>[a-z][a-z\\d-]{4,28}[a-z\\d])';

const PLACES: readonly Place[] = [
  ['org-,org_,proj_', '(?<![\\w-])(?<value>(?:org[_-]|proj_)[A-Za-z\\d]{20,40})(?![\\w-])'],
  [
    'organi,org ,org_,org-,org=,orgid,account,tenant,subscription,project,workspace,team',
    `(?:organi[sz]ation|org|account|tenant|subscription|project|workspace|team)s?${ID_WORD}?${LINK}${ID}`,
  ],
  ['user', `user(?:${ID_WORD}${LINK}|(?: ['"\`(]?(?=user[_-])))${ID}`],
  ['账号,帐号,账户,组织,租户,项目,用户,アカウント,組織,テナント,계정,조직', `[^ -~]{2,5}${ID_WORD}?${LINK}${ID}`],
  ['directory', `directory ['"]${ID}`],
  // Amazon and Google
  ['arn:aws', 'arn:aws[\\w-]{0,8}:[\\w-]{1,40}:[\\w-]{0,30}:(?<value>\\d{12})'],
  ['.dkr.ecr', '(?<=(?<!\\d)(?<value>\\d{12}))'],
  ['projects/', `projects/${CLOUD_PROJECT}/(?:locations|regions|zones|global|secrets|topics|databases)\\b`],
  [
    'project',
    `(?<=(?:resource|consumer|in|on|for) ['"]?)project[ :]['"\`]?(?=[a-z-]{3,24}\\d{4})${CLOUD_PROJECT}(?![\\w-])`,
  ],
  ['cloud_project', `cloud_project(?:_id)?=['"]?${CLOUD_PROJECT}(?![\\w-])`],
];

const EXAMPLE =
  /^(?:123456789012|111122223333|(.)(?:-?\1)+|(?:my|your|example|test|sample|demo)-.*|project-id)$|-20\d\d$/;

/** Finds the ids by which a provider knows an organisation, an account or a project. */
export const ACCOUNT_IDS = placeDetector(
  'account-id',
  PLACES,
  (id) => !EXAMPLE.test(id) && (!/^[a-z]+[_-][A-Za-z\d]{14,}$/.test(id) || looksRandom(id.replace(/^[a-z]+./, ''))),
  'i',
);

const ADDRESS = '(?<value>\\d{1,3}(?:\\.\\d{1,3}){3}|[23][a-f\\d]{3}(?::[a-f\\d]{0,4}){2,7})(?!\\w|\\.\\d)';
/** Private, loopback and documentation ranges, and the public resolvers. */
const NOT_PERSONAL =
  /^(?:(?:0|10|127|255|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|192\.0\.2|198\.51\.100|203\.0\.113)\.|2001:db8:|(\d+)\.\1\.\d+\.\d+$|1\.2\.3\.4$)/;

/** Finds a public address that a message calls the user's own, or that the user logs in to. Others are left alone. */
export const IP_ADDRESSES = placeDetector(
  'ip-address',
  [
    [
      ' ip,_ip,-ip,ip:,ip=,ip ,ip地址,ip是,ip为',
      `[ _-]?(?<![a-z])ip(?: address|_addr(?:ess)?|地址)?(?: is)?["':：=是为( ]{1,4}${ADDRESS}`,
    ],
    ['exceeded for,forwarded-for', `[a-z -]{12,13}:? ${ADDRESS}`],
    ['ssh ,scp ,sftp ,mosh ,rsync ', `(?<![\\w-])[a-z]{3,5} (?:[^\\n"|;]{0,80}?[ @])?${ADDRESS}`],
    ['connect to host', `connect to host ${ADDRESS}`],
    ['last login,accepted p', `[^\\n"]{10,60} from ${ADDRESS}`],
  ],
  (address) => !NOT_PERSONAL.test(address),
  'i',
);

const LOGIN = '(?<value>[A-Za-z_][\\w.-]{1,31})';
const FILE_MODE = '(?<![\\w-])[dl-]r[-w][-rwxsStT]{7}[@+.]? {1,8}\\d{1,5} {1,8}';

/** Finds the user's name in the output of `ls -l`, `id` and `sudo`. */
export const ACCOUNT_NAMES = placeDetector(
  'account-name',
  [
    ['-rw,drw,lrw,-r-,dr-', `${FILE_MODE}${LOGIN} `],
    // The owner's own group
    ['-rw,drw,lrw,-r-,dr-', `${FILE_MODE}([\\w.-]{2,32}) {1,16}(?<value>\\1) `],
    ['uid=,gid=,groups=', `[a-z]+=(?:[5-9]\\d\\d|\\d{4,10})\\((?!users)${LOGIN}\\)`],
    ['[sudo] ', `.sudo. password for ${LOGIN}:`],
  ],
  isPersonalName,
);
