// Invented skills with known rates, run on a battery of three prompts, two near misses and three checks.
import { derive, progressOf } from '../../src/results/index.js';

const NOW = Date.parse('2026-12-25');

/** The chances that the client does the right thing with a prompt, and that a check is met with and without the skill. */
export const SKILLS = {
  good: { selected: 0.96, stayedOut: 0.96, met: 0.98, metAlone: 0.6 },
  'no better than none': { selected: 0.96, stayedOut: 0.96, met: 0.95, metAlone: 0.95 },
  'selected half the time': { selected: 0.5, stayedOut: 0.96, met: 0.98, metAlone: 0.6 },
  'seldom finishes': { selected: 0.96, stayedOut: 0.96, met: 0.6, metAlone: 0.4 },
};

/** The Lehmer generator, so that every machine draws the same. */
function chances(seed) {
  let state = seed;
  return (chance) => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 < chance;
  };
}

function oneRepeat(skill, happens) {
  const task = (text, expect) => ({ text, fidelity: 'verbatim', naming: 'unnamed', expect });
  const selection = (isSelected) => ({ status: isSelected ? 'selected' : 'not-selected', evidence: '' });
  const outcome = (chance) => {
    const checks = ['a', 'b', 'c'].map((text) => ({ text, met: happens(chance) }));
    return { status: checks.every(({ met }) => met) ? 'complete' : 'partial', summary: '', checks };
  };
  const prompts = ['one', 'two', 'three'].flatMap((text) => {
    const isSelected = happens(skill.selected);
    return [
      { task: task(text), selection: selection(isSelected), outcome: outcome(isSelected ? skill.met : skill.metAlone) },
      { task: task(text), baseline: true, outcome: outcome(skill.metAlone) },
    ];
  });
  const nearMiss = (text) => ({ task: task(text, 'ignore'), selection: selection(!happens(skill.stayedOut)) });
  return [...prompts, nearMiss('four'), nearMiss('five')];
}

function aReport(skill, happens, repeats, number = 0) {
  return {
    id: `report-${100 + number}`,
    testedAt: '2026-12-20',
    skill: { name: 'simulated', source: 'example-org/skills' },
    client: { name: 'codex', version: '1.0.0' },
    install: { status: 'identical', extraSetup: [] },
    runs: Array.from({ length: repeats }, () => oneRepeat(skill, happens)).flat(),
  };
}

function fixedRun(skill, happens, repeats) {
  const reports = [aReport(skill, happens, repeats)];
  return { verdict: derive({ config: {}, plans: [], reports }, { now: NOW }).results[0].verdict, done: repeats };
}

function runUntilDecided(skill, happens, planned) {
  const reports = [];
  let [done, progress] = [0, { repeats: planned }];
  while (progress.repeats > 0) {
    reports.push(aReport(skill, happens, progress.repeats, reports.length));
    done += progress.repeats;
    progress = progressOf(reports, { planned, done, now: NOW });
  }
  return { verdict: progress.verdict, done };
}

/** The percentages of such skills that pass and fail, and the mean number of repeats. */
export function simulate(name, { repeats, skills, untilDecided = false }) {
  const happens = chances(20261225);
  const all = Array.from({ length: skills }, () =>
    (untilDecided ? runUntilDecided : fixedRun)(SKILLS[name], happens, repeats),
  );
  const percent = (status) => (100 * all.filter(({ verdict }) => verdict.status === status).length) / skills;
  return {
    pass: percent('pass'),
    fails: percent('fails'),
    repeats: all.reduce((sum, { done }) => sum + done, 0) / skills,
  };
}
