import { BUILDER_MESSAGES } from '../../../messages/builder.js';
import { pageLanguage } from '../../page-language.js';

export const messages = BUILDER_MESSAGES[pageLanguage()];

export const say = messages.builder;
