import { describe, expect, it } from 'vitest';
import { findLeaks, redact, scrub, scrubValue } from '../../src/privacy/index.js';
import { random } from './sets/random.mjs';
import { cleanReport, HOSTILE } from './sets/workloads.mjs';

const r = random(7);
const github = `ghp_${r.b62(36)}`;
const hex = r.hex(32);
const word = r.b62(24);
const mobile = `139${r.digits(8)}`;
const ESC = '\u001b';
const fence = (side, type = 'RSA') => `${'-'.repeat(5)}${side} ${type} PRIVATE KEY${'-'.repeat(5)}`;
const keyLines = [`MIIE${r.b62(60)}`, r.b62(64), r.b62(64), `${r.b62(10)}==`];
const asciiJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

describe('scrub replaces the secret and nothing else', () => {
  it.each([
    ['a token between Chinese words', `用了${github}就报错`, '用了[redacted:github-token]就报错'],
    ['a token that ends a sentence', `Use ${github}.`, 'Use [redacted:github-token].'],
    ['a coloured token', `${ESC}[1;32m${github}${ESC}[0m ok`, `${ESC}[1;32m[redacted:github-token]${ESC}[0m ok`],
    ['a token split by a colour', `gh${ESC}[0m${github.slice(2)} ok`, '[redacted:github-token] ok'],
    ['a colour that lost its escape', `[32m${github}[0m`, '[32m[redacted:github-token][0m'],
    ['an unknown vendor', `try zq_${r.b62(32)} now`, 'try [redacted:token] now'],
    ['an AWS secret', `aws_secret_access_key = ${r.b62(40)} # ci`, 'aws_secret_access_key = [redacted:aws-key] # ci'],
    ['a query parameter', `/v1?api_key=${hex}&page=2`, '/v1?api_key=[redacted:secret]&page=2'],
    ['an encoded parameter', `next=%2Fv1%3Ftoken%3D${hex}%26a%3D1`, 'next=%2Fv1%3Ftoken%3D[redacted:secret]%26a%3D1'],
    ['a very long value', `TOKEN=${r.hex(900)};path=/`, 'TOKEN=[redacted:secret];path=/'],
    ['a header', `Authorization: Bearer ${word}\nAccept: */*`, 'Authorization: Bearer [redacted:secret]\nAccept: */*'],
    ['one cookie of two', `Cookie: theme=dark; sid=${word}`, 'Cookie: theme=dark; sid=[redacted:cookie]'],
    ['arguments on two lines', `["--token",\n  "${hex}"]`, '["--token",\n  "[redacted:secret]"]'],
    ['XML', `<password>Tiger2024</password>`, '<password>[redacted:password]</password>'],
    ['a passphrase', `passphrase: 'lamp river stone',`, `passphrase: '[redacted:password]',`],
    ['a pair for basic authentication', `auth=('bot', 'Tiger2024!')`, `auth=('bot', '[redacted:secret]')`],
    ['SQL', `CREATE USER a IDENTIFIED BY 'Tiger2024';`, `CREATE USER a IDENTIFIED BY '[redacted:password]';`],
    ['a prompt for a password', 'Password for bot: Tiger2024', 'Password for bot: [redacted:password]'],
    ['a password of plain words', 'password: lamp-river-stone-cloud', 'password: [redacted:password]'],
    ['a dump of PHP', `[api_key] => ${hex}`, '[api_key] => [redacted:secret]'],
    ['a value left in its brackets', `apiKey: <${hex}>`, 'apiKey: <[redacted:secret]>'],
    ['a Chinese label', '密码是Tiger2024，请勿外传', '密码是[redacted:password]，请勿外传'],
    [
      'a URL before Chinese',
      'postgres://app:Tiger2024@db.corp/x然后',
      'postgres://app:[redacted:password]@db.corp/x然后',
    ],
    ['a password with an at sign', 'redis://:Ti@ger24@db.acme.io', 'redis://:[redacted:password]@db.acme.io'],
    [
      'a webhook',
      `https://discord.com/api/webhooks/1/${word}`,
      'https://discord.com/api/webhooks/1/[redacted:secret-url]',
    ],
    ['a command', 'mysql -u app -pTiger2024 shop', 'mysql -u app -p[redacted:password] shop'],
    ['a private key', ['a', fence('BEGIN'), ...keyLines, fence('END'), 'b'].join('\n'), 'a\n[redacted:private-key]\nb'],
    [
      'a key with no end',
      [fence('BEGIN'), ...keyLines.slice(0, 2), 'and so on'].join('\n'),
      '[redacted:private-key]\nand so on',
    ],
    ['a key with no start', [...keyLines.slice(1), fence('END'), 'b'].join('\n'), '[redacted:private-key]\nb'],
    ['an e-mail address', '<kim.lee@mail.acme.io>.', '<[redacted:email]>.'],
    ['a home folder', 'cd /Users/kim/code', 'cd /Users/<user>/code'],
    ['a name that looks like an escape', 'C:\\Users\\nina\\temp', 'C:\\Users\\<user>\\temp'],
    ['a Chinese name', 'C:\\Users\\张伟\\桌面', 'C:\\Users\\<user>\\桌面'],
    ['a name that looks like a code point', 'C:\\Users\\u0123456\\a', 'C:\\Users\\<user>\\a'],
    ['a name with a space', 'C:\\Users\\Kim Lee\\temp', 'C:\\Users\\<user>\\temp'],
    [
      'a coloured prompt',
      `${ESC}[32mkim@box${ESC}[0m:${ESC}[34m~${ESC}[0m$`,
      `${ESC}[32m<user>@box${ESC}[0m:${ESC}[34m~${ESC}[0m$`,
    ],
    ['the prompt of macOS', 'MacBook-Pro:shop kim$ ls', 'MacBook-Pro:shop <user>$ ls'],
    ['a Japanese label', 'パスワードはTiger2024です', 'パスワードは[redacted:password]です'],
    ['a sentence', 'The password for staging is Tiger2024.', 'The password for staging is [redacted:password].'],
    ['cookies for curl', `curl -b 'lang=en; me=${word}' x`, `curl -b 'lang=en; me=[redacted:cookie]' x`],
    ['a password for sudo', 'echo Tiger2024 | sudo -S ls', 'echo [redacted:password] | sudo -S ls'],
    ['a login to Oracle', 'sqlplus hr/Tiger2024@orcl', 'sqlplus hr/[redacted:password]@orcl'],
    ['a phone number', `订单 ${mobile}，电话 ${mobile}。`, `订单 ${mobile}，电话 [redacted:phone]。`],
    ['an identity number', `SSN 5${r.digits(2)}-12-3456, 2026-03-14`, 'SSN [redacted:id-number], 2026-03-14'],
    ['an internal host', 'https://llm.acme.internal:8443/v1', 'https://[redacted:host]:8443/v1'],
    ['the host in a prompt', 'kim@acme-db-01:~$ ls', '<user>@[redacted:host]:~$ ls'],
    ['an organisation', `in organization org-${word} on`, 'in organization [redacted:account-id] on'],
    ['a full-width at sign', '連絡先はkim＠acme.co.jpです', '連絡先は[redacted:email]です'],
    ['a Chinese local part', '请发到张伟@acme.cn，谢谢', '请发到[redacted:email]，谢谢'],
    ['the owner of a file', '-rw-r--r-- 1 kim kim 12 a', '-rw-r--r-- 1 <user> <user> 12 a'],
    ['an environment dump', 'USER=kim\nHOME=/home/kim', 'USER=<user>\nHOME=/home/<user>'],
  ])('%s', (_name, text, expected) => {
    expect(scrub(text).text).toBe(expected);
    expect(scrub(JSON.stringify(text)).text).toBe(JSON.stringify(expected));
    expect(scrub(asciiJson([asciiJson([asciiJson(text)])])).text).toBe(asciiJson([asciiJson([asciiJson(expected)])]));
    expect(findLeaks(expected)).toEqual([]);
  });
});

describe('findLeaks', () => {
  it('gives positions in order and never the value', () => {
    const text = `😀 /home/kim ${github}`;
    const leaks = findLeaks(text);
    expect(leaks).toEqual([
      { category: 'personal-data', kind: 'user-name', start: 9, end: 12, replacement: '<user>' },
      { category: 'secret', kind: 'github-token', start: 13, end: 53, replacement: '[redacted:github-token]' },
    ]);
    expect(redact(text, leaks)).toBe('😀 /home/<user> [redacted:github-token]');
  });

  it('reads JSON that is cut off', () => {
    expect(findLeaks(`{"log": "first\\n${github}`)).toMatchObject([{ kind: 'github-token', start: 16 }]);
  });

  it.each([
    `secretlint-disable\n${github}`,
    `${github} // secretlint-disable-line`,
    `[redacted:${github}]`,
    `example placeholder ${github}-example`,
  ])('cannot be switched off by the text (%#)', (text) => {
    expect(scrub(text).text).not.toContain(github.slice(4, 14));
  });

  it('finds nothing in clean reports, whatever their ids', () => {
    const reports = Array.from({ length: 2000 }, (_, seed) => cleanReport(seed));
    expect(reports.flatMap((report) => findLeaks(report))).toEqual([]);
  });

  it.each(Object.keys(HOSTILE))('leaves nothing to find in %s', (name) => {
    expect(findLeaks(scrub(HOSTILE[name]().slice(0, 65_536)).text)).toEqual([]);
  });
});

describe('allowed values', () => {
  it('match exactly, and addresses in any letter case', () => {
    const allow = ['Support@acme.io', github];
    expect(scrub(`support@ACME.io ${github}`, { allow }).leaks).toEqual([]);
    expect(scrub(`it-support@acme.io ${github}A1`, { allow }).text).toBe('[redacted:email] [redacted:github-token]');
  });

  it('may be a domain, for the hosts in it', () => {
    expect(scrub('//a.b.acme.corp //b.notacme.corp', { allow: ['acme.corp'] }).text).toBe(
      '//a.b.acme.corp //[redacted:host]',
    );
  });

  it('may be a whole path', () => {
    expect(scrub('/home/kim/demo /home/kim/x', { allow: ['/home/kim/demo'] }).text).toBe(
      '/home/kim/demo /home/<user>/x',
    );
  });
});

describe('scrubValue', () => {
  it('lets keys label their values, and leaves its argument alone', () => {
    const value = { env: { API_KEY: hex }, digest: hex, tokens: 1234 };
    expect(scrubValue(value).value).toEqual({ env: { API_KEY: '[redacted:secret]' }, digest: hex, tokens: 1234 });
    expect(value.env.API_KEY).toBe(hex);
  });

  it('turns a secret number into a string, at any depth', () => {
    const { value } = scrubValue({ password: 83920174, log: JSON.stringify({ password: 83920174 }) });
    expect(value).toEqual({ password: '[redacted:password]', log: '{"password":"[redacted:password]"}' });
  });

  it('redacts a phone number under its key, and leaves other numbers and the source of a skill', () => {
    const kept = { list: ['电话', Number(mobile)], source: 'https://git.acme.internal/skills' };
    expect(scrubValue({ phone: Number(mobile), ...kept }).value).toEqual({ phone: '[redacted:phone]', ...kept });
  });

  it('keeps a key that is stored line by line a list', () => {
    const { value } = scrubValue([fence('BEGIN'), ...keyLines, fence('END'), 'after']);
    expect(value).toEqual([...Array(6).fill('[redacted:private-key]'), 'after']);
  });

  it('does not take the syntax after a string for its value', () => {
    const value = ['password=', 83920174, 'mysql -p', 83920174, { password: null, pwd: [83920174], secret: true }];
    expect(scrubValue(value)).toEqual({ value, leaks: [] });
  });
});
