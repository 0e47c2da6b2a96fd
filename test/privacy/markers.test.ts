import { describe, expect, it } from 'vitest';
import { equalApartFromRedactions, hasRedaction, isRedactionOf } from '../../src/privacy/index.js';

describe('hasRedaction', () => {
  it.each([
    ['key [redacted:api-key] failed', true],
    ['/home/<user>/code', true],
    ['[redacted]', false],
    ['[redacted:a sentence that is no kind]', false],
    ['', false],
  ])('%j: %s', (text, expected) => {
    expect(hasRedaction(text)).toBe(expected);
  });
});

describe('isRedactionOf', () => {
  it.each([
    ['same', 'same', true],
    ['', '', true],
    ['a secret b', 'a [redacted:token] b', true],
    ['everything', '[redacted:token]', true],
    ['/home/kim/x and y', '/home/<user>/x and [redacted:email]', true],
    ['ab', '<user><user>', true],
    ['xaabaaab!', '<user>aaab<user>', true],
    ['a [redacted:token] b c', 'a [redacted:token] b <user>', true],
    ['a', '<user><user>', false],
    ['a  b', 'a [redacted:token] b', false],
    ['aba', 'ab<user>ba', false],
    ['a secret b', 'a [redacted:token] c', false],
    ['1 a 2 b 3', '<user>b<user>a<user>', false],
    ['a [redacted:token] b', 'a secret b', false],
  ])('%j to %j: %s', (original, redacted, expected) => {
    expect(isRedactionOf(original, redacted)).toBe(expected);
  });

  it('rejects a long, repetitive near miss', () => {
    const half = 'a'.repeat(250_000);
    expect(isRedactionOf(half.repeat(4), `<user>${half}b${half}<user>`)).toBe(false);
  });
});

describe('equalApartFromRedactions', () => {
  it.each([
    ['same', 'same', true],
    ['same', 'other', false],
    ['mail kim now', 'mail [redacted:email] now', true],
    ['mail kim later', 'mail [redacted:email] now', false],
    ['from <user> to lee', 'from kim to <user>', true],
    ['from <user> to lee', 'by <user> to lee', false],
    ['from <user> to lee', 'from <user> to kim', false],
  ])('%j and %j: %s', (a, b, expected) => {
    expect(equalApartFromRedactions(a, b)).toBe(expected);
    expect(equalApartFromRedactions(b, a)).toBe(expected);
  });
});
