import type { bot as en } from '../en/bot.js';

const PLACES = { issue: '这个 issue 中', pull: '这个 pull request 中', comment: '这里的一条评论中' };

export const bot: typeof en = {
  warning: '警告：',
  didNotFit: (count) => `还有 ${count} 条，这里放不下了。`,
  needsFixing: (errors) => `感谢提交。还有 ${errors} 处需要修改，之后才能收录：`,
  editToFix: '请直接编辑这个 issue，不要改动其中的标题。每次编辑后都会重新校验，并更新这条评论。',
  lastValid: (pull) => `在此之前，#${pull} 中保留的是上一个通过校验的版本。`,
  proposed: (pull) => `感谢提交，校验已通过。维护者审阅并合并 #${pull} 之后就会收录。如需修改，请编辑这个 issue。`,
  valid: '感谢提交，校验已通过。',
  notPermitted: (compareUrl, setting) =>
    `分支已经建好，但这个仓库不允许工作流创建 pull request，请[手动创建](${compareUrl})。维护者可以在仓库及其所属组织的 Settings > Actions > General 中开启“${setting}”。`,
  declined: (pull) => `校验已通过，但内容相同的 #${pull} 已被关闭。修改任意一项回答后，会创建新的 pull request。`,
  merged: '报告库中已有完全相同的内容，无需再添加，可以关闭这个 issue。',
  taskAsRead: '下面是识别出的任务原文。如果与发给客户端的内容不一致，请编辑这个 issue。',
  filesAsRead: '任务开始前，会把这些输入文件放进项目。',
  checksAsRead: '这些检查项由程序判定，其余的由人或模型评判。',
  asksFor: (permissions) => `运行这个任务需要授予的权限：${permissions.join('、')}。`,
  notRead: '下面的文字不属于任何一项回答，因此没有收录。如果需要收录，请把它移到相应的回答中。',
  leak: {
    found: (isSecret, place) =>
      `${PLACES[place]}疑似出现过${isSecret ? '凭据' : '个人信息'}。扫描到的内容已经脱敏，机器人也不会提交它，但它已经公开过了。`,
    revoke: '请先吊销这个凭据。它已经公开，任何编辑都无法撤回。',
    deleteHistory: '删除编辑历史：点开正文上方的“edited”，逐个删除含有它的历史版本。这一步机器人无法代劳。',
    oldTitle: '旧标题会留在时间线中。issue 可以由管理员删除，pull request 需要联系 GitHub Support 删除。',
    readAgain: '请再通读一遍，扫描不能发现所有问题。',
  },
};
