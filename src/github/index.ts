export { type Connection, connect, type GitHub, type Repo } from './client.js';
export { BODY_LIMIT, KeptComment } from './comments.js';
export { type Files, PathTakenError } from './commits.js';
export { GitHubError } from './errors.js';
export { canPush, forkOf } from './fork.js';
export { coAuthor, isProposal, type Proposal, type Proposed, PULL_REQUEST_SETTING, proposeFiles } from './propose.js';
export { isFrom, markOutdated, type Pull, pullsFrom, retractPull } from './pulls.js';
export { titleFor } from './title.js';
