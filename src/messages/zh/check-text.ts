import type * as en from '../en/check-text.js';
import { t } from './words.js';

export const checkText: typeof en.checkText = ({ kind, value, file = '回答', not }) => {
  const no = not ? '不' : '';
  return {
    contains: t`${file}${no}包含“${String(value)}”。`,
    matches: t`${file}${no}匹配 /${String(value)}/。`,
    'valid-json': t`${file}${no}是${value ? `符合 ${value} ` : '合法'}的 JSON。`,
    'file-exists': t`${file}${no}存在。`,
    'tool-used': `客户端${not ? '没有调用' : '调用了'}工具“${value}”。`,
    command: `命令 \`${value}\` 执行${not ? '失败' : '成功'}。`,
  }[kind];
};
