import type { GitHub } from './client.js';
import { unless } from './errors.js';

/** Something that a person wrote on GitHub. */
export interface Post {
  title?: string;
  body: string;
}

export interface Located extends Post {
  /** Names the post among the thread's. */
  key: string;
  url: string;
  author: string | undefined;
  read(): Promise<Post | undefined>;
  update(post: Post): Promise<unknown>;
}

interface Written {
  id: number | bigint;
  body?: string | null;
  html_url: string;
  user: { login: string } | null;
}

const postOf = ({ title, body }: { title?: string; body?: string | null }): Post => ({ title, body: body ?? '' });

function locate(
  key: string,
  written: Written,
  get: () => Promise<{ data: Written }>,
  update: Located['update'],
): Located {
  const read = async () => {
    const answer = await unless([404], get());
    return answer && postOf(answer.data);
  };
  return { ...postOf(written), key, url: written.html_url, author: written.user?.login, read, update };
}

export async function commentsOf({ api, repo }: GitHub, number: number): Promise<Located[]> {
  const comments = await api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
  // The bot's own comments hold only what was scrubbed.
  return comments
    .filter(({ user, body }) => user?.type !== 'Bot' || !body?.startsWith('<!-- skill-compat:'))
    .map((comment) => {
      const at = { ...repo, comment_id: comment.id };
      return locate(
        `comment-${comment.id}`,
        comment,
        () => api.issues.getComment(at),
        ({ body }) => api.issues.updateComment({ ...at, body }),
      );
    });
}

/** Its title and description, its reviews, and the comments on its lines. */
export async function pullTextsOf({ api, repo }: GitHub, number: number): Promise<Located[]> {
  const pull = { ...repo, pull_number: number };
  const get = () => api.pulls.get(pull);
  const reviews = await api.paginate(api.pulls.listReviews, { ...pull, per_page: 100 });
  const onLines = await api.paginate(api.pulls.listReviewComments, { ...pull, per_page: 100 });
  return [
    locate('pull', (await get()).data, get, (post) => api.pulls.update({ ...pull, ...post })),
    ...reviews.map((review) => {
      const at = { ...pull, review_id: review.id };
      return locate(
        `review-${review.id}`,
        review,
        () => api.pulls.getReview(at),
        ({ body }) => api.pulls.updateReview({ ...at, body }),
      );
    }),
    ...onLines.map((comment) => {
      const at = { ...repo, comment_id: comment.id };
      return locate(
        `line-${comment.id}`,
        comment,
        () => api.pulls.getReviewComment(at),
        ({ body }) => api.pulls.updateReviewComment({ ...at, body }),
      );
    }),
  ];
}
