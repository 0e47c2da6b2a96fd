import type { Form } from './field.js';
import { JSON_FORM } from './json-form.js';
import { RUN_FORM } from './run-form.js';
import { TASK_FORM } from './task-form.js';

export const FORMS: readonly Form[] = [RUN_FORM, JSON_FORM, TASK_FORM];
