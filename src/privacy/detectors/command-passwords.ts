import { couldBePassword, mixesCharacters } from '../passwords.js';
import { type Place, placeDetector } from './places.js';

/** Not another flag, and not the syntax that follows a JSON string. */
const START = '(?![,:\\]}-])';
const VALUE = `${START}(?<value>[!#-&(-_a-~]{4,512}(?<!\\\\))`;
const ARGUMENT = `["']?${VALUE}`;
/** The same, where the shell's or the statement's own syntax may follow with no space. */
const WORD = `${START}(?<value>[!#-&*-:=?-_a-z~]{4,128}(?<!\\\\))`;
const NAME = '[\\w.@\\\\/-]{1,64}';
const READS_A_PASSWORD =
  '(?:sudo(?: -\\w+){0,2} (?:-[a-z]{0,2}S|--stdin)|su |passwd |kinit|[^\\n"|]{0,100}--pass(?:word|phrase)-(?:stdin|fd))';
const ORACLE_TOOL = '(?:sqlplus|sqlldr|expdp|impdp|rman)(?: -\\w+| target){0,3} ["\']?(?:userid=)?';

/** A pattern that requires one of these commands earlier on the line, with no pipe or separator between. */
export const after = (commands: string): string => `(?<=\\b(?:${commands})\\b(?:(?!&&)[^\\n;|]){0,160})`;

const PLACES: readonly Place[] = [
  [' -u, --user, --proxy-user', `${after('curl')} -(?:[uU]|-user|-proxy-user)[ =]?["']?[\\w.@+/-]{0,128}:${VALUE}`],
  [' -a, --auth', `${after('https?(?= )|xh')} -(?:a|-auth) ["']?${NAME}:${VALUE}`],
  [' -u', `${after('smbclient|rpcclient|lftp')} -[uU] ?["']?${NAME}[%,]${VALUE}`],
  [' -p', `${after('mysql\\w*|mariadb|7za?|rar|unrar')} -p${ARGUMENT}`],
  [' -p', `(?<=\\bsshpass) -p ?${ARGUMENT}`],
  [
    ' -p',
    `${after('mongo(?:sh|dump|restore|export|import)?|(?:docker|podman|az|oc|cf|registry|skopeo) login|twine|cqlsh|cypher-shell|beeline|(?:create|unlock)-keychain')} -p ?${ARGUMENT}`,
  ],
  [' -p', `${after('sqlcmd|bcp|isql|osql|(?<!\\.)zip|unzip|ipmitool|mosquitto_[ps]ub')} -P ?${ARGUMENT}`],
  [' -pw', `${after('plink|putty|pscp|psftp')} -pw ${ARGUMENT}`],
  [' -a', `${after('redis-cli|valkey-cli')} -a ${ARGUMENT}`],
  [' -w', `${after('ldap[a-z]+|add-(?:generic|internet)-password')} -w ${ARGUMENT}`],
  [' -k', `${after('openssl enc|set-key-partition-list')} -k ${ARGUMENT}`],
  ['pass:', `(?<=-pass(?:in|out|word)? ["']?)pass:${VALUE}`],
  ['storepass,keypass', `(?<=-(?:src|dest)?)(?:store|key)pass ${ARGUMENT}`],
  ['htpasswd', `htpasswd(?: -\\w+)? -\\w{0,3}b\\w{0,3}(?: -\\w+)?(?: [^\\s"]{1,80}){1,2} ${ARGUMENT}`],
  ['add_user,change_password', `${after('rabbitmqctl')}\\w+ ${NAME} ${ARGUMENT}`],
  ['securestring', `(?<=ConvertTo-)SecureString(?: -String| -AsPlainText| -Force){0,3} ["']${VALUE}`, 'i'],
  [' identified ', `${after('user|grant')} identified (?:with \\w+ )?by '${VALUE}`, 'i'],
  // Oracle's name/password@database
  [
    'sqlplus,sqlldr,expdp,impdp,rman ,oracle:thin:,connect ,conn ',
    `(?<![a-z])(?:${ORACLE_TOOL}|oracle:thin:|conn(?:ect)? (?=\\w{1,30}/[^\\s/]{0,32}[\\d!#$][^\\s/]{0,32}@[a-z/]))[\\w#$]{1,30}/["']?${START}(?<value>[!#-&*-.0-:=?-_a-~]{4,64}(?=["']?@)|[!#-&*-.0-:=?A-_a-~]{4,64})`,
    'i',
  ],
  [
    'pin ,pin:,pin：,pin码',
    '(?<![A-Za-z])PIN(?: code| number|码)?(?: is |: ?|[：是为])(?<value>\\d{4,8})(?![\\w.-]\\w)',
  ],
  // The code of a shared folder in a Chinese cloud drive
  ['提取码,提取碼,访问码', '...(?:[:：是为] ?| )(?<value>[A-Za-z\\d]{4,8})(?![\\w.-]\\w)'],
  // Programs that take a token as the argument of `login`
  ['login ', '(?<=\\b(?:wandb|swanlab|cargo|vault|bao) )login(?: --relogin)? (?<value>(?!-)[\\w.-]{20,512})(?![\\w=])'],
  // On standard input
  ['echo ,printf ', `(?:echo(?: -\\w)?|printf(?: ["']?%s\\s?["']?)?) ["']?${WORD}\\s?["']? ?\\| ?${READS_A_PASSWORD}`],
  ['echo ', `echo ["']?[\\w.-]{1,32}:${WORD}["']? ?\\| ?(?:sudo )?chpasswd`],
  ['<<<', `${after('sudo(?: -\\w+){0,2} -[a-z]{0,2}S|password-stdin')}<<< ?${ARGUMENT}`],
];

/** Finds the arguments of commands and statements that hold a password without saying so. */
export const COMMAND_PASSWORDS = placeDetector('password', PLACES, couldBePassword);

/** Here an ordinary word or a name is as likely, so the value must have a digit or a symbol. */
export const LIKELY_PASSWORDS = placeDetector(
  'password',
  [
    ['requirepass,masterauth', `[a-z]+ ${ARGUMENT}`],
    ['/user:', `${after('net use')}/user:[^\\s"]{1,64} (?![/\\\\])${ARGUMENT}`],
    ['net use', `net use(?:r|(?: \\w:)?) [^\\s"]{1,80} (?![/\\\\])${ARGUMENT}`],
    [' identified ', `${after('user|grant')} identified by "?${WORD}`],
    [' -b, --body', `${after('gh secret set')} -(?:b|-body)[ =]${ARGUMENT}`],
    ['login(,auth(,credential(,credentials(,authenticate(', `[a-z]+\\(["'][^\\s"']{1,64}["'], ?["']${VALUE}["']`],
    ['auth=,auth =', `auth ?= ?\\w{0,20}\\(["'][^\\s"']{1,64}["'], ?["']${VALUE}["']`],
    // A test that fills in a login form
    ['password', `(?<=\\.(?:fill|type|setValue)\\([^\\n,()]{1,40})password[\\w\\]"'\\\\-]{1,16}, ?["']${VALUE}["']`],
    ['password', `password[\\]"')]{1,4}\\.(?:fill|type|send_?keys)\\(["']${VALUE}["']`],
  ],
  (value) => couldBePassword(value) && mixesCharacters(value),
  'i',
);
