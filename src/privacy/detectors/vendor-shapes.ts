const HEX = '[a-f\\d]';
const ALNUM = '[A-Za-z\\d]';
const UUID = `${HEX}{8}(?:-${HEX}{4}){3}-${HEX}{12}`;
const BASE64_TAIL = '[\\w+/=-]{20,}';
/** Lengths are lower bounds, because vendors lengthen their tokens and people paste only the start of one. */
const TAIL = '[\\w-]{16,}';
const DOTTED_TAIL = `${TAIL}(?:\\.[\\w-]{2,}(?=\\.[\\w-]{7})|\\.[\\w-]{7,}){0,4}`;

/**
 * Credentials that their shape gives away, as kind and pattern; the first that fits names the leak. A prefix needs no
 * entry if its tail is long and in mixed case, or if it says "key" or "token": the general rules find those.
 */
export const VENDOR_SHAPES: readonly (readonly [kind: string, pattern: string])[] = [
  // Models, search and agent tooling
  ['anthropic-token', `sk-ant-${TAIL}`],
  ['openai-token', `sk-(?:proj|svcacct|admin)-${TAIL}`],
  ['openrouter-token', `sk-or-${TAIL}`],
  ['stripe-token', `(?:[sr]k_(?:live|test)|whsec)_${ALNUM}{16,}(?:[+/]${ALNUM}{4,})*={0,2}`],
  ['mapbox-token', '[spt]k\\.eyJ[\\w-]{16,}\\.[\\w-]{16,}'],
  [
    'google-token',
    `AIza[\\w-]{30,}|GOCSPX-${TAIL}|ya29\\.(?:\\w\\.)?${DOTTED_TAIL}|1//0[\\w-]{30,}|4/0A[\\w-]{30,}|AQ\\.[\\w-]{40,}`,
  ],
  ['mailersend-token', `mlsn\\.${HEX}{32,}`],
  ['groq-token', `gsk_${TAIL}`],
  ['xai-token', `xai-${ALNUM}{24,}`],
  ['huggingface-token', `hf_${ALNUM}{24,}`],
  ['perplexity-token', `pplx-${ALNUM}{24,}`],
  ['replicate-token', `r8_${TAIL}`],
  ['nvidia-token', `nvapi-${TAIL}`],
  ['cerebras-token', `csk-${TAIL}`],
  ['fireworks-token', `fw_${ALNUM}{20,}`],
  ['together-token', `tgp_v1_${TAIL}`],
  ['voyage-token', 'pa-[\\w-]{40,}'],
  ['fal-token', `${UUID}:${HEX}{32}`],
  ['pinecone-token', `pcsk_${TAIL}`],
  ['langsmith-token', `(?:lsv2_(?:pt|sk)_|ls__)${TAIL}`],
  ['llamacloud-token', `llx-${TAIL}`],
  ['tavily-token', `tvly-${TAIL}`],
  ['brave-token', 'BSA[\\w-]{24,}'],
  ['firecrawl-token', `fc-${HEX}{32}`],
  ['jina-token', `jina_${TAIL}`],
  ['context7-token', `ctx7sk-${TAIL}`],
  ['e2b-token', `e2b_${HEX}{32,}`],
  ['mem0-token', `m0-${ALNUM}{24,}`],
  ['modal-token', `a[ks]-${ALNUM}{22,}`],

  // Code, packages and CI
  ['github-token', `(?:gh[pousr]|github_pat)_\\w{16,}`],
  ['gitlab-token', `gl(?:pat|dt|rt|rtr|cbt|ptt|ft|imt|agent|oas|soat|ffct)-${DOTTED_TAIL}|GR1348941${TAIL}`],
  ['npm-token', `npm_${ALNUM}{30,}`],
  ['pypi-token', `pypi-Ag${TAIL}`],
  ['rubygems-token', `rubygems_${HEX}{32,}`],
  ['nuget-token', 'oy2[a-z\\d]{43}'],
  ['crates-token', `cio${ALNUM}{32}(?!\\w)`],
  ['docker-token', `dckr_[po]at_${TAIL}`],
  ['jfrog-token', `(?:AKCp|cmVmdGtu)${ALNUM}{40,}`],
  ['circleci-token', `CCI(?:PAT|PRJ)_${TAIL}`],
  ['buildkite-token', `bk(?:ua|ct|aa)_${TAIL}`],
  ['sonar-token', `sq[upa]_${HEX}{40}`],
  ['sourcegraph-token', `sgp_${TAIL}`],
  ['postman-token', `PMA[KT]-${TAIL}`],

  // Clouds, hosting and data
  [
    'aws-key',
    `(?:AKIA|ASIA|ABIA|ACCA)[A-Z\\d]{16}(?!${ALNUM})|(?:ABSK|bedrock-api-key-|IQoJb3JpZ2lu|FwoGZXIvYXdz)${BASE64_TAIL}|da2-[a-z\\d]{26}`,
  ],
  ['azure-token', `[\\w~.-]{3}\\dQ~[\\w~.-]{30,34}|${ALNUM}{52}JQQJ9${ALNUM}{19,}={0,2}`],
  ['cloudflare-token', `cf(?:k|ut|at)_${TAIL}|v1\\.0-${HEX}{24}-${HEX}{100,}`],
  ['digitalocean-token', `do[opr]_v1_${TAIL}`],
  ['vercel-token', `vc[piark]_${ALNUM}{20,}|vercel_blob_rw_${TAIL}`],
  ['netlify-token', `nf[pcoub]_${TAIL}`],
  ['heroku-token', `HRKU-${TAIL}`],
  ['render-token', `rnd_${ALNUM}{20,}`],
  ['fly-token', `(?:fo1|fm[12][ar]?)_${BASE64_TAIL}`],
  ['supabase-token', `(?:sbp|sb_secret)_${TAIL}`],
  ['neon-token', `napi_${ALNUM}{32,}|npg_${ALNUM}{12,}`],
  ['planetscale-token', `pscale_(?:tkn|pw|oauth)_[\\w=.-]{16,}[\\w=-]`],
  ['mongodb-token', `mdb_sa_sk_${TAIL}`],
  ['aiven-token', `AVNS_${TAIL}`],
  ['databricks-token', `(?:dapi|dose)${HEX}{32}(?:-\\d)?`],
  ['terraform-token', `${ALNUM}{14}\\.atlasv1\\.${TAIL}`],
  ['pulumi-token', `pul-${HEX}{40}`],
  ['tailscale-token', `tskey-${TAIL}`],
  ['ngrok-token', `[23]${ALNUM}{26}_\\d${ALNUM}{19,}`],

  // Secret stores and monitoring
  ['vault-token', `hv[sbr]\\.${TAIL}|s\\.${ALNUM}{24}(?![\\w(])`],
  ['doppler-token', `dp\\.(?:ct|pt|st|sa|said|scim|audit)\\.(?:[a-z\\d_-]{2,35}\\.)?${ALNUM}{32,}`],
  ['1password-token', `ops_ey${BASE64_TAIL}|A3-[A-Z\\d]{6}(?:-[A-Z\\d]{5,11}){4,5}`],
  ['age-key', `AGE-SECRET-KEY-${TAIL}`],
  ['sentry-token', `sntrys_${BASE64_TAIL}|sntry[uai]_${TAIL}`],
  ['grafana-token', `glsa_${TAIL}|(?:glc_|eyJrIjoi)${BASE64_TAIL}`],
  ['newrelic-token', `NR(?:AK|AA|II|IQ|JS|RA)-${TAIL}|[a-z\\d]{32,36}(?:FFFF)?NRAL`],
  ['dynatrace-token', `dt0[a-z]\\d\\d\\.${DOTTED_TAIL}`],
  ['axiom-token', `xa[ap]t-${UUID}`],
  ['launchdarkly-token', `(?:sdk|mob)-${UUID}`],
  ['pagerduty-token', 'u\\+[\\w+-]{18}(?![\\w+/-])'],
  ['infisical-token', `st\\.[a-f\\d-]{24,36}\\.${HEX}{32}(?:\\.${HEX}{32})?`],
  ['posthog-token', `ph[xs]_${TAIL}`],

  // Work tools, messaging and commerce
  ['slack-token', `(?:xoxe\\.)?(?:xox[a-z]|xapp)-${TAIL}(?:[%+/][\\w%+/=]{8,})?`],
  ['notion-token', `(?:ntn|secret)_${ALNUM}{32,}`],
  ['linear-token', `lin_(?:api|oauth|wh)_${TAIL}`],
  ['figma-token', `fig[dur]_${TAIL}`],
  ['atlassian-token', `AT(?:ATT|CTT|BB)[\\w=-]{24,}`],
  ['asana-token', `[012]/\\d{10,20}(?:/\\d{10,20})?:${ALNUM}{32}`],
  ['airtable-token', `pat${ALNUM}{14}\\.${HEX}{32,}`],
  ['clickup-token', 'pk_\\d{4,12}_[A-Z\\d]{32}'],
  ['trello-token', `ATTA${ALNUM}{32,}`],
  ['hubspot-token', `pat-[a-z]{2,3}\\d-${UUID}`],
  ['salesforce-token', `00D${ALNUM}{12,15}![\\w.]{40,}`],
  ['dropbox-token', 'sl\\.(?:u\\.)?[\\w-]{60,}'],
  ['contentful-token', `CFPAT-${TAIL}`],
  ['discord-token', '[MNO][\\w-]{22,27}\\.[\\w-]{6}\\.[\\w-]{27,}'],
  ['telegram-token', '\\d{6,12}:A[\\w-]{30,}'],
  ['twilio-token', `SK${HEX}{32}`],
  ['sendgrid-token', `SG\\.${TAIL}\\.${TAIL}`],
  ['mailgun-token', `key-[a-z\\d]{32}(?!\\w)|${HEX}{32}-${HEX}{8}-${HEX}{8}(?!\\w)`],
  ['mailchimp-token', `${HEX}{32}-us\\d{1,2}`],
  ['brevo-token', `x(?:key|smtp)sib-${TAIL}`],
  ['resend-token', `re_${ALNUM}{8}_${ALNUM}{20,}`],
  ['facebook-token', `EAA${ALNUM}{60,}`],
  ['x-token', `A{19,22}[A-Za-z\\d]{2}[A-Za-z\\d%]{4,40}AAAA[A-Za-z\\d]{0,30}%[A-Za-z\\d%]{40,}`],
  ['zoho-token', `1000\\.${HEX}{32}\\.${HEX}{32}`],
  ['plaid-token', `access-(?:sandbox|development|production)-${UUID}`],
  ['woocommerce-token', `c[ks]_${HEX}{40}(?!\\w)`],
  ['shopify-token', `shp(?:at|ca|pa|ss)_${TAIL}`],
  ['square-token', `sq0(?:atp|csp)-${TAIL}|EAAA[\\w-]{56,}`],

  // Chinese clouds and model services
  ['alibaba-key', `LTAI${ALNUM}{12,}`],
  ['tencent-key', `AKID${ALNUM}{24,}`],
  ['volcengine-key', `AK(?:LT|TP)[\\w-]{20,}`],
  [
    'baidu-token',
    `bce-v3/ALTAK-${ALNUM}{16,}/${ALNUM}{32,}|ALTAK-?${ALNUM}{16,}|24\\.${HEX}{32}\\.\\d+\\.\\d+\\.[\\d-]+`,
  ],
  ['zhipu-token', `${HEX}{32}\\.${ALNUM}{16}(?!\\w)`],
  ['modelscope-token', `ms-${UUID}`],
  ['feishu-token', `[tu]-(?:g\\d{3}\\w{30,}|${HEX}{40})`],
  ['dingtalk-token', `SEC${HEX}{64}`],
  ['serverchan-token', `SCT\\d{3,8}T${ALNUM}{20,}`],
  ['dify-token', `(?:app|dataset)-(?=[a-z\\d]{0,23}[A-Z])${ALNUM}{24}(?!\\w)`],

  // Formats that many services share
  [
    'jwt',
    '(?<![\\w-]{24})(?:eyJ[\\w-]{8,}={0,2}\\.[\\w=-]{0,8192}(?:\\.[\\w-]+){1,3}|eyJ(?:hbGci|0eXAi)[\\w-]{8,}\\.[\\w-]{8,})',
  ],
  ['private-key', `LS0tLS1CRUdJTi(?:BQUklW|BSU0EgUFJJ|BFQyBQUklW|BPUEVOU1NI)${BASE64_TAIL}`],
  ['password-hash', '\\$2[aby]\\$\\d\\d\\$[\\w./]{53}'],
  ['api-key', `sk-${TAIL}`],
];
