// A second seeded set, with the interface of corpus.mjs: many services, in the places where people paste them.
// Every credential is assembled at run time from random characters; none was ever issued.
import { DIGIT, LOWER, random, UPPER } from './random.mjs';

export { clean } from './look-alikes.mjs';

const b64 = (r, bytes) => r.bytes(bytes).toString('base64');
const json64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const upper36 = (r, length) => r.str(UPPER + DIGIT, length);

/** Credentials that can be recognised with nothing around them. */
const SHAPED = {
  notion: (r) => `ntn_${r.digits(11)}${r.b62(35)}`,
  notion_legacy: (r) => `secret_${r.b62(43)}`,
  zuplo: (r) => `zpka_${r.hex(32)}_${r.hex(8)}`,
  mailersend: (r) => `mlsn.${r.hex(64)}`,
  linear: (r) => `lin_api_${r.b62(40)}`,
  figma: (r) => `figd_${r.url64(40)}`,
  atlassian: (r) => `ATATT3xFfGF0${r.url64(171)}=${r.hex(8).toUpperCase()}`,
  sentry: (r) => `sntrys_${btoa(JSON.stringify({ iat: r.digits(10), org: r.b36(8) }))}_${b64(r, 32).slice(0, 43)}`,
  sentry_user: (r) => `sntryu_${r.hex(64)}`,
  supabase: (r) => `sbp_${r.hex(40)}`,
  supabase_secret: (r) => `sb_secret_${r.url64(22)}_${r.url64(8)}`,
  vercel: (r) => `vcp_${r.b62(56)}`,
  netlify: (r) => `nfp_${r.b62(36)}`,
  cloudflare: (r) => `cfut_${r.b62(48)}`,
  cloudflare_legacy: (r) => r.url64(40),
  discord: (r) => `${btoa(`1${r.digits(18)}`).replace(/=/g, '')}.G${r.url64(5)}.${r.url64(38)}`,
  telegram: (r) => `${r.digits(10)}:AA${r.url64(33)}`,
  twilio: (r) => `SK${r.hex(32)}`,
  sendgrid: (r) => `SG.${r.url64(22)}.${r.url64(43)}`,
  mailgun: (r) => `key-${r.hex(32)}`,
  mailchimp: (r) => `${r.hex(32)}-us${r.digits(2)}`,
  resend: (r) => `re_${r.b62(8)}_${r.b62(24)}`,
  airtable: (r) => `pat${r.b62(14)}.${r.hex(64)}`,
  hubspot: (r) => `pat-eu1-${r.uuid()}`,
  shopify: (r) => `shpat_${r.hex(32)}`,
  databricks: (r) => `dapi${r.hex(32)}-3`,
  digitalocean: (r) => `dop_v1_${r.hex(64)}`,
  docker: (r) => `dckr_pat_${r.url64(27)}`,
  pypi: (r) => `pypi-AgEIcHlwaS5vcmc${r.url64(150)}`,
  tavily: (r) => `tvly-dev-${r.b62(32)}`,
  brave: (r) => `BSA${r.url64(28)}`,
  firecrawl: (r) => `fc-${r.hex(32)}`,
  perplexity: (r) => `pplx-${r.b62(48)}`,
  replicate: (r) => `r8_${r.b62(37)}`,
  pinecone: (r) => `pcsk_${r.b62(6)}_${r.b62(63)}`,
  langsmith: (r) => `lsv2_pt_${r.hex(32)}_${r.hex(10)}`,
  langfuse: (r) => `sk-lf-${r.uuid()}`,
  postman: (r) => `PMAK-${r.hex(24)}-${r.hex(34)}`,
  grafana: (r) => `glsa_${r.b62(32)}_${r.hex(8)}`,
  vault: (r) => `hvs.CAES${r.url64(91)}`,
  doppler: (r) => `dp.st.prd.${r.b62(43)}`,
  onepassword: (r) => `ops_${json64({ signInAddress: 'my.1password.com', secretKey: r.b62(40), srpX: r.hex(64) })}`,
  mapbox: (r) => `sk.${json64({ u: r.b36(8), a: r.b36(25) })}.${r.url64(22)}`,
  asana: (r) => `2/${r.digits(16)}/${r.digits(16)}:${r.hex(32)}`,
  dropbox: (r) => `sl.${r.url64(140)}`,
  entra: (r) => `${r.b62(3)}8Q~${r.str(`${LOWER}${UPPER}${DIGIT}~._-`, 33)}a`,
  azure_storage: (r) => b64(r, 64),
  aws_secret: (r) => b64(r, 30),
  slack_app: (r) => `xapp-1-A${upper36(r, 10)}-${r.digits(13)}-${r.hex(64)}`,
  gitlab: (r) => `glpat-${r.url64(27)}.01.${r.b36(9)}`,
  mistral: (r) => r.b62(32),
  cohere: (r) => r.b62(40),
  siliconflow: (r) => `sk-${r.str(LOWER, 48)}`,
  elevenlabs: (r) => `sk_${r.hex(48)}`,
  apify: (r) => `apify_api_${r.b62(36)}`,
  browserbase: (r) => `bb_live_${r.url64(27)}`,
  coze: (r) => `pat_${r.b62(64)}`,
  baidu: (r) => `bce-v3/ALTAK-${r.b62(21)}/${r.hex(40)}`,
  volcengine: (r) => `AKLT${btoa(r.hex(32)).replace(/=/g, '')}`,
  modelscope: (r) => `ms-${r.uuid()}`,
  // From here on, vendors that had no entry in the table of shapes when this set was written.
  runpod: (r) => `rpa_${upper36(r, 40)}${r.b36(6)}`,
  wandb: (r) => `wandb_v1_${r.b62(27)}_${r.b62(49)}`,
  anyscale: (r) => `esecret_${r.b36(26)}`,
  xata: (r) => `xau_${r.b62(33)}`,
  prefect: (r) => `pnu_${r.b62(36)}`,
  readme: (r) => `rdme_${r.b36(70)}`,
  launchdarkly: (r) => `api-${r.uuid()}`,
  launchdarkly_sdk: (r) => `sdk-${r.uuid()}`,
  infisical: (r) => `st.${r.uuid()}.${r.hex(32)}.${r.hex(32)}`,
  typeform: (r) => `tfp_${r.b62(44)}_${r.b62(14)}`,
  frameio: (r) => `fio-u-${r.url64(64)}`,
  duffel: (r) => `duffel_test_${r.url64(43)}`,
  shippo: (r) => `shippo_live_${r.hex(40)}`,
  easypost: (r) => `EZAK${r.b62(54)}`,
  plaid: (r) => `access-production-${r.uuid()}`,
  woocommerce: (r) => `cs_${r.hex(40)}`,
  clojars: (r) => `CLOJARS_${r.hex(60)}`,
  okta: (r) => `00${r.url64(40)}`,
  intercom: (r) => btoa(`tok:${r.uuid().replaceAll('-', '_')}:1:0`),
  zoho: (r) => `1000.${r.hex(32)}.${r.hex(32)}`,
  sanity: (r) => `sk${r.b62(178)}`,
  trigger: (r) => `tr_prod_${r.b62(20)}`,
  axiom: (r) => `xaat-${r.uuid()}`,
  honeycomb: (r) => `hcaik_${r.b36(58)}`,
  pagerduty: (r) => `u+${r.url64(18)}`,
  deno: (r) => `ddp_${r.b62(36)}`,
  stability: (r) => `sk-${r.b62(48)}`,
  upstage: (r) => `up_${r.b62(29)}`,
  octopus: (r) => `API-${upper36(r, 30)}`,
  yandex: (r) => `y0_${r.url64(55)}`,
  invented_hex: (r) => `${r.str(LOWER, 4)}_${r.hex(40)}`,
  invented_dashed: (r) => `${r.str(LOWER, 4)}-${r.b62(32)}`,
  invented_short: (r) => `${r.str(LOWER, 3)}_${r.b62(24)}`,
};

/** Credentials that look like any id, so that only a label gives them away. */
const SHAPELESS = {
  datadog: (r) => r.hex(32),
  serpapi: (r) => r.hex(64),
  todoist: (r) => r.hex(40),
  exa: (r) => r.uuid(),
  vercel_legacy: (r) => r.b62(24),
  weather: (r) => upper36(r, 16),
  browserstack: (r) => r.b62(20),
  twitch: (r) => r.b36(30),
  elastic: (r) => btoa(`${r.url64(20)}:${r.url64(22)}`),
  wallet: (r) => `0x${r.hex(64)}`,
  fernet: (r) => `${r.url64(43)}=`,
};

const variable = (r, name) =>
  `${name.toUpperCase()}_${r.pick(['API_KEY', 'TOKEN', 'ACCESS_TOKEN', 'SECRET', 'KEY', 'PAT', 'API_TOKEN'])}`;
const server = (fields) => JSON.stringify({ mcpServers: { tool: fields } }, null, 2);

const UNLABELLED = {
  bare: (value) => value,
  sentence: (value) => `I pasted ${value}, and it still says 401.`,
  chinese: (value) => `换成${value}以后还是不行`,
  'stack-trace': (value) => `Error: rejected '${value}'\n    at Client.request (/app/node_modules/sdk/client.js:88:13)`,
  positional: (value) => server({ command: 'npx', args: ['-y', 'some-mcp', value] }),
};

const LABELLED = {
  'mcp-env': (value, name) => server({ command: 'npx', env: { [name]: value, LOG_LEVEL: 'debug' } }),
  'mcp-args': (value) => server({ command: 'uvx', args: ['some-mcp', '--api-key', value, '--verbose'] }),
  'mcp-header': (value) =>
    server({ url: 'https://tool.example.com/sse', headers: { Authorization: `Bearer ${value}` } }),
  'env-dump': (value, name) => `SHELL=/bin/zsh\n${name}=${value}\nLANG=en_US.UTF-8`,
  powershell: (value, name) => `$env:${name} = "${value}"`,
  'powershell-table': (value, name) => `Name                           Value\n${name.padEnd(31)}${value}`,
  toml: (value, name) => `[mcp_servers.tool]\nenv = { "${name}" = "${value}" }`,
  kubernetes: (value, name) => `env:\n  - name: ${name}\n    value: ${value}`,
  xml: (value) => `<config><apiKey>${value}</apiKey></config>`,
  traceback: (value) =>
    `  File "/app/main.py", line 9, in <module>\n    client = Client(api_key='${value}', timeout=30)`,
  'raw-headers': (value) => `rawHeaders: [ 'Accept', '*/*', 'X-Auth-Token', '${value}' ]`,
  query: (value) => `GET https://api.example.com/v1/search?q=cats&apikey=${value}&page=2 403`,
  'chinese-label': (value) => `我的 API Key 是 ${value}，帮我看看`,
  'nested-json': (value, name) =>
    JSON.stringify({ result: JSON.stringify({ stdout: `${JSON.stringify({ [name]: value })}\n` }) }),
};

const chosen = (r) =>
  r.pick(['Summer', 'tiger', 'Qwer', 'blueMoon', 'woaini']) +
  r.pick(['', '@', '#', '_']) +
  r.digits(4) +
  r.pick(['', '!']);
const strong = (r) => `${r.b62(5)}${r.pick('!#%^*')}${r.b62(5)}${r.pick('@$&+')}${r.b62(5)}`;
const person = (r) => r.pick(['mkowalski', 'chenjie', 'a.fischer', 'tomas_r', 'Yuki']);

/** As [before, secret, after]. */
const IN_PLACE = {
  'sentry-dsn': (r) => ['https://', r.hex(32), `@o${r.digits(6)}.ingest.us.sentry.io/${r.digits(7)}`],
  'discord-webhook': (r) => [`https://discord.com/api/webhooks/${r.digits(19)}/`, r.url64(68), ''],
  'teams-webhook': (r) => [
    `https://co.webhook.office.com/webhookb2/${r.uuid()}@${r.uuid()}/IncomingWebhook/`,
    r.hex(32),
    `/${r.uuid()}`,
  ],
  'zapier-mcp': (r) => ['https://mcp.zapier.com/api/mcp/s/', btoa(`${r.uuid()}:${r.uuid()}`), '/mcp'],
  'telegram-url': (r) => ['https://api.telegram.org/bot', `${r.digits(10)}:AA${r.url64(33)}`, '/getMe'],
  'mcp-query': (r) => ['https://mcp.example.com/sse?tavilyApiKey=', r.b62(24), ''],
  cloudinary: (r) => [`cloudinary://${r.digits(15)}:`, r.url64(27), '@demo'],
  amqp: (r) => ['amqps://svc:', encodeURIComponent(strong(r)), '@mq.internal:5671/v'],
  'postgres-raw': (r) => ['postgresql://postgres.abc:', strong(r), '@db.pooler.supabase.com:6543/postgres'],
  jdbc: (r) => ['jdbc:sqlserver://db:1433;user=sa;password=', chosen(r), ';encrypt=true'],
  'go-dsn': (r) => ['app:', chosen(r), '@tcp(10.0.0.4:3306)/shop'],
  'pg-variable': (r) => ['PGPASSWORD=', chosen(r), ' psql -h db'],
  'yaml-password': (r) => ['db:\n  password: ', strong(r), '\n  port: 5432'],
  'spoken-password': (r) => ['the password is ', chosen(r), ' if you need it'],
  'chinese-password': (r) => ['账号 admin，密码', chosen(r), '，登录失败'],
  'app-password': (r) => [
    'GMAIL_APP_PASSWORD=',
    Array.from({ length: 4 }, () => r.str(LOWER, 4)).join(' '),
    '\nPORT=3000',
  ],
  'django-secret': (r) => ["SECRET_KEY = '", `django-insecure-${r.str(`${LOWER}${DIGIT}!@#$%^&*(-_=+)`, 50)}`, "'"],
  mysql: (r) => ['mysql -h db -u app -p', chosen(r), ' shop'],
  curl: (r) => ['curl -s -u admin:', chosen(r), ' https://ci.example.com'],
  npmrc: (r) => ['//npm.example.com/:_authToken=', r.uuid(), ''],
  'docker-auth': (r) => ['{"auths":{"ghcr.io":{"auth":"', btoa(`bot:${chosen(r)}`), '"}}}'],
  netrc: (r) => ['machine api.example.com login bot password ', chosen(r), ''],
  setx: (r) => ['setx AMAP_MAPS_API_KEY "', r.hex(32), '"'],
  'aws-configure': (r) => ['aws configure set aws_secret_access_key ', b64(r, 30), ''],
  'go-struct': (r) => ['&{Host:db Token:', r.hex(40), ' Retries:3}'],
  'go-header': (r) => ['map[Accept:[*/*] X-Api-Key:[', r.hex(32), ']]'],
  'default-argument': (r) => ['os.getenv("SERP_API_KEY", "', r.hex(40), '")'],
  'fallback-value': (r) => ["const key = process.env.MAPS_KEY || '", r.hex(32), "';"],
  'shell-default': (r) => ['${API_TOKEN:-', r.hex(32), '}'],
  'set-cookie': (r) => ['set-cookie: connect.sid=', `s%3A${r.url64(32)}.${r.b62(43)}`, '; Path=/; HttpOnly'],
  'markdown-table': (r) => ['| App Secret | `', r.hex(32), '` |'],
  'described-label': (r) => ['API key (staging): ', r.hex(32), ''],
  'cut-off-key': (r) => [
    `${'-'.repeat(5)}BEGIN EC PRIVATE KEY${'-'.repeat(5)}\n`,
    `${b64(r, 48)}\n${b64(r, 48)}\n${b64(r, 9)}`,
    '\n[output truncated]',
  ],
  'git-author': (r) => [
    'Author: Dev <',
    `${person(r)}@${r.str(LOWER, 7)}.${r.pick(['de', 'co.uk', 'ai', 'edu.cn', 'engineering'])}`,
    '>',
  ],
  'jira-user': (r) => ['"JIRA_USERNAME": "', `${person(r)}@${r.str(LOWER, 7)}.io`, '"'],
  'path-variable': (r) => ['PATH=/usr/bin:/home/', person(r), '/.nvm/bin'],
  'node-frame': (r) => ['    at run (C:\\Users\\', person(r), '\\node_modules\\tool\\index.js:4:2)'],
  'git-bash': (r) => ['', person(r), '@DESKTOP-4F2K MINGW64 ~/code (main)'],
  'conda-prompt': (r) => ['(base) ', person(r), '@gpu01:/data/run$ python a.py'],
};

export function leaks(seed = 1) {
  const r = random(seed);
  const placed = (values, contexts) =>
    Object.entries(values).flatMap(([kind, make]) =>
      Object.entries(contexts).map(([context, wrap]) => {
        const secret = make(r);
        return { kind, context, secret, text: wrap(secret, variable(r, kind)) };
      }),
    );
  const inPlace = Object.entries(IN_PLACE).flatMap(([kind, make]) => {
    const [before, secret, after] = make(r);
    const text = before + secret + after;
    return [
      { kind, context: 'bare', secret, text },
      {
        kind,
        context: 'json',
        secret: JSON.stringify(secret).slice(1, -1),
        text: JSON.stringify({ log: `$ run\n${text}\n` }),
      },
    ];
  });
  return [...placed(SHAPED, { ...UNLABELLED, ...LABELLED }), ...placed(SHAPELESS, LABELLED), ...inPlace];
}
