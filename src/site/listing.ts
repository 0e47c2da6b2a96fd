/** Rows on one page of a listing. It keeps every page small, however large the registry. */
export const PAGE_SIZE = 50;

/** What the search knows of a skill. A row names its skill by its place in the list of these. */
export type SearchableSkill = [name: string, purpose: string];

/** A row names a filter's choice by its place among all the choices of the form, which keeps rows short. */
export const choiceCode = (index: number): string => index.toString(36);
