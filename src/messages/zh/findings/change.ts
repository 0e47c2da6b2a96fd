import type { ChangeCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';
import { allOf } from '../words.js';
import { KINDS } from './kinds.js';

const REWRITE = '把分支 squash 成一个 commit，或从干净的分支重新提交 PR';
const KEEP_OUT = `为避免它进入报告库的历史，请${REWRITE}。`;
const STILL_HELD = '虽然现在已经删掉，但那个 commit 里还有。';
const AMENDMENTS = { withdrawn: '撤回', redacted: '脱敏' };

const firstFew = (paths: string[]) =>
  paths.length > 3 ? `${paths.slice(0, 3).join('、')} 等 ${paths.length} 个文件` : allOf(paths);

export const CHANGE_FINDINGS: FindingCatalogue<ChangeCause> = {
  'unreadable-evidence-removed': () => [
    '一个已合并但无法读取的文件被删除了，而证据只增不减。',
    '请恢复并修好它。如果内容有误，再将它撤回。',
  ],
  'evidence-removed': ({ kind, id }) => [
    `已合并的${KINDS[kind]} "${id}" 被删除或丢失了 id，而证据只增不减。`,
    '请恢复它。如果内容有误，给它加上 "withdrawn": { "reason": "…" }。',
  ],
  'evidence-rewritten': ({ kind, field }) => [
    `已合并${KINDS[kind]}的 \`${field}\` 被修改了。`,
    `请撤销修改，另外新增一份${KINDS[kind]}。已合并的文件只能移动、重新排版、脱敏或撤回。`,
  ],
  'evidence-amended': ({ kind, reporter, how }) => [
    `${reporter ? `${reporter} 的` : ''}一份已合并的${KINDS[kind]}被${allOf(how.map((each) => AMENDMENTS[each]))}了。`,
    `合并前请确认${reporter ? ` ${reporter} ` : '作者'}已经同意或已被告知原因，并且没有借此隐瞒结果。`,
  ],
  'plan-not-published': ({ plan }) => [
    `计划 "${plan}" 还没有发布，无法排除检查项是照着结果写的。`,
    '请先单独合并计划再运行；或者删除 `plan`，作为计划外的运行提交。',
  ],
  'plan-published-later': ({ plan, publishedOn, testedOn }) => [
    `计划 "${plan}" 发布于 ${publishedOn}，晚于这次测试（${testedOn}）。`,
    '请重新运行任务；或者删除 `plan`，作为计划外的运行提交。',
  ],
  'history-too-large': ({ commit }) => [`这个文件在 commit ${commit} 中的版本太大，无法扫描敏感信息。`, KEEP_OUT],
  'secret-in-history': ({ commit, kind }) => [
    `commit ${commit} 把凭据（${kind}）写进了这个文件。${STILL_HELD}`,
    `请先吊销凭据，然后${REWRITE}。`,
  ],
  'personal-data-in-history': ({ commit, kind }) => [
    `commit ${commit} 把个人信息（${kind}）写进了这个文件。${STILL_HELD}`,
    KEEP_OUT,
  ],
  'secret-in-message': ({ commit, kind }) => [
    `commit ${commit} 的说明里有疑似凭据（${kind}）。`,
    '请先吊销凭据，然后改写那个 commit 的说明，或从干净的分支重新提交 PR。',
  ],
  'secret-in-config': ({ kind }) => [
    `配置文件里有疑似凭据（${kind}）。`,
    '请先吊销凭据，再从这里删除。如果它不是凭据，维护者可以把它加入 `privacy.allow`，并在这项检查未通过时照常合并。',
  ],
  'misplaced-file': ({ kind, belongs }) => [
    `这是一份${KINDS[kind]}，但不在报告库的目录里，不会被统计。`,
    `请把它移到 ${belongs}，在那里它才会被校验。`,
  ],
  'nested-clone': () => [
    '这个目录本身是一个 git 仓库。git 只保存一个指向它的空链接，里面的文件都没有提交上来。',
    '请先把要提交的文件复制出来，再用 `git rm --cached` 移除它，并把它移出本仓库。',
  ],
  'mixed-change': ({ paths }) => [
    `这次改动既新增了证据，又修改了代码、工作流或配置：${firstFew(paths)}。`,
    '请分成两次提交，这样合并证据时不必审查代码。',
  ],
};
