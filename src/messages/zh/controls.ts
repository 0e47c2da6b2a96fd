import type * as en from '../en/controls.js';

export const controls: typeof en.controls = {
  tag: 'zh-Hans',
  name: '中文',
  copy: '复制',
  copyOf: (what) => `复制${what}`,
  copied: '已复制',
  selected: '已选中',
  searching: '正在搜索…',
  matches: (found, all) => `找到 ${found} 个，共 ${all}`,
  similar: '没有完全匹配的结果，以下是最接近的。',
  notLoaded: '搜索功能加载失败，请检查网络后重试。',
  unknownValue: (filter, value) => `链接把“${filter}”指定为“${value}”，但这个列表没有该选项，因此这项筛选没有生效。`,
};
