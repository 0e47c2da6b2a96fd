import fc from 'fast-check';
import { valuesOf } from '../../src/format/vocabulary.js';
import { aReport, SKILL } from '../support/builders.js';
import { digest } from './support.js';

const one = (set) => fc.constantFrom(...valuesOf(set));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Runs that fit the schema, and may well break the other rules: readers count those too. */
export const runs = (text = fc.constantFrom('One.', 'one', 'Two.', 'Three.')) =>
  fc.record({
    task: fc.record({
      text,
      fidelity: fc.constantFrom('verbatim', 'verbatim', 'summary-only'),
      naming: fc.oneof(fc.constant('unnamed'), one('naming')),
      expect: maybe(one('expect')),
      context: maybe(text),
      plan: maybe(fc.constant('release-notes-basics#announce')),
    }),
    baseline: fc.constantFrom(undefined, undefined, true),
    block: fc.oneof(
      fc.constant(undefined),
      maybe(fc.record({ kind: one('blockKind'), stage: one('blockStage'), message: text })),
    ),
    selection: maybe(fc.record({ status: one('selection'), evidence: text })),
    outcome: maybe(
      fc.record({
        status: one('outcome'),
        summary: text,
        checks: maybe(fc.array(fc.record({ text, met: fc.boolean() }), { minLength: 1, maxLength: 1 })),
      }),
    ),
    usage: maybe(fc.record({ seconds: fc.nat(100) })),
  });

export const reportLists = (text = undefined, name = fc.constantFrom(SKILL.name, SKILL.name, 'pdf')) =>
  fc
    .array(
      fc.record({
        testedAt: fc.constantFrom('2026-01-01', '2026-12-20', '2026-12-20T08:00:00+08:00', '2026-12-19T23:00:00-05:00'),
        skill: fc.record({
          name,
          source: fc.constantFrom(SKILL.source, SKILL.source.toUpperCase()),
          digest: maybe(fc.constantFrom(digest('a'), digest('b'))),
          commit: maybe(fc.constantFrom('1111111', '2222222')),
          committedAt: maybe(fc.constantFrom('2025-12-01T08:00:00Z', '2026-12-01T08:00:00Z')),
        }),
        client: fc.record({
          name: fc.constantFrom('codex', 'codex', 'cursor'),
          version: fc.constantFrom('1.0.0', 'v1.0.0', '1.0', '1.1.0-beta.1'),
          os: maybe(one('os')),
          model: maybe(name),
          otherSkills: maybe(fc.array(name, { maxLength: 1 })),
        }),
        install: maybe(
          fc.record({ status: one('install'), extraSetup: maybe(fc.array(text ?? name, { maxLength: 1 })) }),
        ),
        listing: maybe(fc.record({ status: one('listing'), cause: maybe(one('cause')) })),
        runs: fc.array(runs(text), { minLength: 1, maxLength: 4 }),
        follows: maybe(fc.record({ report: fc.nat(5).map((index) => `report-${index}`), as: one('follows') })),
        scores: maybe(fc.record({ docs: fc.nat(5), notes: text ?? name })),
        limits: fc.array(text ?? name, { minLength: 1, maxLength: 1 }),
      }),
      { minLength: 1, maxLength: 8 },
    )
    .map((all) => all.map((fields, index) => aReport({ id: `report-${index}`, ...fields })));
