import type { GitHub } from './client.js';
import { createOnce, NO_RETRIES } from './create-once.js';
import { unless } from './errors.js';

/** GitHub refuses a body of over 65,536 characters. */
export const BODY_LIMIT = 65_000;

interface Comment {
  id: number;
  body?: string | undefined;
}

/** The one comment that a command keeps on an issue or a pull request. */
export class KeptComment {
  private comments: Comment[] = [];

  private constructor(
    private readonly github: GitHub,
    private readonly issue: number,
    private readonly marker: string,
  ) {}

  static async find(github: GitHub, issue: number, command: string): Promise<KeptComment> {
    const kept = new KeptComment(github, issue, `<!-- skill-compat:${command} -->\n`);
    await kept.reload();
    return kept;
  }

  /** What it says, or nothing if it was never written. */
  get text(): string | undefined {
    return this.comments[0]?.body?.slice(this.marker.length);
  }

  async write(text: string): Promise<void> {
    const { api, repo } = this.github;
    const body = this.marker + text;
    if (this.comments.length === 0) {
      const create = async () =>
        (await api.issues.createComment({ ...repo, issue_number: this.issue, body, request: NO_RETRIES })).data;
      const created = await createOnce<Comment>(this.github, create, () => this.reload());
      // Another run may have written one in the same moment. Both keep the older.
      if (!(await this.reload())) this.comments = [created];
    }
    const [{ id, body: current }, ...surplus] = this.comments as [Comment, ...Comment[]];
    if (current !== body) await api.issues.updateComment({ ...repo, comment_id: id, body });
    for (const extra of surplus) await unless([404], api.issues.deleteComment({ ...repo, comment_id: extra.id }));
    this.comments = [{ id, body }];
  }

  /**
   * Anyone can post the marker, so the author counts too: the token's own user, or a bot. Only the repository's
   * owners can let a bot in, and its login changes when they move from the workflow's token to an App's.
   */
  private async reload(): Promise<Comment | undefined> {
    const { api, repo } = this.github;
    const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: this.issue, per_page: 100 });
    const marked = all
      .map(({ id, user, body = '' }) => ({ id, user, body: body.replaceAll('\r\n', '\n') }))
      .filter(({ body }) => body.startsWith(this.marker));
    const login = marked.some(({ user }) => user?.type !== 'Bot') ? await this.github.login() : undefined;
    this.comments = marked.filter(({ user }) => user && (user.type === 'Bot' || user.login === login));
    return this.comments[0];
  }
}
