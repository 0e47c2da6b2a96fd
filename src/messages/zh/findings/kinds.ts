export const KINDS = { report: '报告', plan: '计划' };
