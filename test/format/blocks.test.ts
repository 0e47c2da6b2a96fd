import { expect, test } from 'vitest';
import { blockKindOf, isTemporary, readsLikeBlock } from '../../src/format/blocks.js';

test.each([
  ...[
    '5-hour limit reached, resets 3pm',
    'Opus weekly limit reached ∙ resets Oct 6, 1pm',
    'Limit reached · resets 11am',
    "You've hit your Sonnet limit",
    "You're out of extra usage",
    'You have exceeded your premium request allowance.',
    'You have exhausted your capacity on this model.',
    '402 Insufficient Balance',
    'This request requires more credits, or fewer max_tokens.',
    'OAuth token has expired. Please run /login',
    'This organization has been disabled.',
    '账户余额不足，请充值',
    '帳戶餘額不足',
    '您的账户已欠费',
    '已达到 5 小时的使用上限',
    '您的套餐已到期',
    '无效的令牌',
  ].map((text) => [text, 'account', false]),
  ...[
    '429 Too Many Requests',
    'RESOURCE_EXHAUSTED',
    'ThrottlingException',
    '请求过于频繁，请稍后再试',
    '您当前使用该API的并发数过高',
  ].map((text) => [text, 'account', true]),
  ...[
    'Selected model is at capacity.',
    "We're currently experiencing high demand",
    'stream disconnected before completion',
    'No available Claude accounts',
    'API Error: Connection error.',
    '当前分组上游负载已饱和，请稍后再试',
    '当前分组 default 下对于模型 x 无可用渠道',
    '服务器繁忙，请稍后再试',
  ].map((text) => [text, 'platform', true]),
])('%s is a block of the %s (temporary: %s)', (message, kind, temporary) => {
  expect([readsLikeBlock(message), blockKindOf({ message }), isTemporary(message)]).toEqual([true, kind, temporary]);
});

test.each([
  'The turn limit was reached.',
  'The notes left out the new rate limit feature.',
  'It exceeded the 150-word limit.',
  'The plan for 5 hours of work was too vague.',
  'The balance sheet did not add up.',
  'The login page that it wrote had no button.',
  'It drew the network diagram wrongly.',
  '余额一栏算错了',
  '充值页面的文案太长',
  '字数超过了上限',
])('%s is no block', (text) => expect(readsLikeBlock(text)).toBe(false));
