import { sizeOfPlan } from '../../results/index.js';
import type * as en from '../en/plans.js';
import { allOf, t } from './words.js';

export const permissions: typeof en.permissions = ({ write, network, commands } = {}) => {
  const given = [write && '写文件', network && '联网', commands && '执行命令'].filter(
    (each) => typeof each === 'string',
  );
  return given.length > 0 ? `客户端可以${allOf(given)}。` : '客户端不得写文件、联网或执行命令。';
};

export const machineCheck: typeof en.machineCheck = ({ kind, file, value, not }) => {
  const [subject, must] = [file ?? '回答', not ? '不得' : '必须'];
  return {
    contains: t`${subject}${must}包含`,
    matches: t`${subject}${must}匹配`,
    'valid-json': t`${subject}${must}是 JSON${value === undefined ? '' : '且符合'}`,
    'file-exists': t`${subject}${must}存在`,
    'tool-used': `客户端${must}调用工具`,
    command: `这条命令${must}执行成功：`,
  }[kind];
};

export const inputFile: typeof en.inputFile = (file) =>
  typeof file === 'string' ? `${file.trimEnd().split('\n').length} 行` : t`Skill 来源中的${file.path}`;

export const planSize: typeof en.planSize = (plan) => {
  const { tasks, files, machineChecks } = sizeOfPlan(plan);
  return [`${tasks} 个任务`, files && `${files} 个输入文件`, machineChecks && `${machineChecks} 个自动检查项`]
    .filter(Boolean)
    .join('、');
};

export const besideSet: typeof en.besideSet = ({ source, name }) => t`${source}的${name ?? '全部 Skill'}`;
