import { drafts } from '../../src/rules/drafts.js';

// A rule that changes a state in place then throws.
drafts.setAutoFreeze(true);
