/** The input is wrong, and the message says how to fix it. The command line exits with 1. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The job could not be started or finished, and the message says what it needs. The command line exits with 2. */
export class CannotRunError extends Error {
  override name = 'CannotRunError';
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'It does not exist. Check the path.',
  EACCES: 'Permission was denied. Check who owns it.',
  EPERM: 'Permission was denied. Check who owns it, and that no other program has it open.',
  EBUSY: 'Another program has it open. Close that program and try again.',
  EISDIR: 'It is a folder. Name a file.',
  ENOTDIR: 'Part of the path is a file, not a folder. Check the path.',
  EEXIST: 'Something with that name exists already. Move it away first.',
  EROFS: 'The disk is read-only. Work in a folder that can be written to.',
  ENOSPC: 'The disk is full. Free some space and run the command again.',
  EDQUOT: 'The disk quota is used up. Free some space and run the command again.',
  EFBIG: 'The file would be larger than this system allows. Raise the limit and run the command again.',
  ENAMETOOLONG: 'The path is too long. Work in a folder with a shorter one.',
};

export const exitCodeFor = (error: unknown): number => (error instanceof InputError ? 1 : 2);

export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Any thrown value as a sentence for a person, with no stack trace. */
export function describeError(error: unknown): string {
  if (error instanceof InputError || error instanceof CannotRunError) return error.message;
  const known = SYSTEM_ERRORS[errorCode(error) ?? ''];
  const { path, message } = Object(error) as { path?: string; message?: string };
  if (known) return path ? `Cannot use ${path}. ${known}` : known;
  return `Unexpected error: ${message ?? error}. Please report it, with the command that you ran.`;
}
