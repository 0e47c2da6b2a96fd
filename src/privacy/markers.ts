const MARKER = /\[redacted:[a-z0-9-]{1,40}\]|<user>/;

export function markerFor(kind: string): string {
  return kind === 'user-name' || kind === 'account-name' ? '<user>' : `[redacted:${kind}]`;
}

export function hasRedaction(text: string): boolean {
  return MARKER.test(text);
}

/** Whether `redacted` is `original`, or `original` with non-empty spans replaced by markers. */
export function isRedactionOf(original: string, redacted: string): boolean {
  const [head = '', ...middle] = redacted.split(MARKER);
  const tail = middle.pop();
  if (tail === undefined) return original === redacted;
  if (!original.startsWith(head) || !original.endsWith(tail)) return false;

  // The earliest place for each kept part leaves the most room for the rest, so nothing is tried twice.
  let position = head.length;
  for (const part of middle) {
    position = endOfFirstOccurrence(original, part, position + 1);
    if (position < 0) return false;
  }
  return position < original.length - tail.length;
}

/** Whether both texts could be redactions of one original. */
export function equalApartFromRedactions(a: string, b: string): boolean {
  if (!hasRedaction(a)) return isRedactionOf(a, b);
  if (!hasRedaction(b)) return isRedactionOf(b, a);

  // Whatever one side keeps between its markers fits into a marker of the other, so only the ends can disagree.
  const [headA, tailA] = keptEnds(a);
  const [headB, tailB] = keptEnds(b);
  return (headA.startsWith(headB) || headB.startsWith(headA)) && (tailA.endsWith(tailB) || tailB.endsWith(tailA));
}

function keptEnds(redacted: string): [string, string] {
  const parts = redacted.split(MARKER);
  return [parts[0] ?? '', parts.at(-1) ?? ''];
}

/** Knuth-Morris-Pratt, because `indexOf` is quadratic on long, repetitive parts. -1 if there is none. */
function endOfFirstOccurrence(text: string, part: string, from: number): number {
  if (part === '') return from;
  const fallback = new Uint32Array(part.length);
  const advance = (matched: number, char: string | undefined): number => {
    let length = matched;
    while (length > 0 && part[length] !== char) length = fallback[length - 1] ?? 0;
    return part[length] === char ? length + 1 : 0;
  };
  for (let i = 1; i < part.length; i++) fallback[i] = advance(fallback[i - 1] ?? 0, part[i]);
  for (let i = from, matched = 0; i < text.length; i++) {
    matched = advance(matched, text[i]);
    if (matched === part.length) return i + 1;
  }
  return -1;
}
