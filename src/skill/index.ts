export { digestFolder, digestsOf } from './digest.js';
export { findSkills } from './find.js';
export { type LoadDefect, loadDefects } from './load-defects.js';
export { readSkill, type Skill } from './read.js';
