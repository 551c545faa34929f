import { Immer } from 'immer';

/** States are not frozen, since V8 reads frozen arrays several times more slowly. The tests switch freezing on. */
export const drafts = new Immer({ autoFreeze: false });
