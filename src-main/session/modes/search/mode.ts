import { lineId, type TreeNode } from '../../../core/tree/node';
import { flatten } from '../../../core/tree/outline';
import { lineAfter, type Edit } from '../../../games/registry';
import type { ModeKind } from '../mode';
import { FIRST_SEARCH, SearchPlace, SearchWork } from './place';
import { exerciseTree, Search } from './search';

/** Working stays with its node, so that a leaf can be corrected half way through. */
function workAfter(edit: Edit, work: SearchWork, root: TreeNode): SearchWork {
  const whole = exerciseTree(root);
  const nodes = whole ? flatten(whole).map(({ node }) => node) : [];
  const newIds = new Map(nodes.map(({ id, line }) => [id, lineId(lineAfter(edit, line))]));
  const taken = new Set(newIds.values());
  const moved = (entries: SearchWork[string]): SearchWork[string] =>
    Object.fromEntries(
      Object.entries(entries)
        .filter(([id]) => newIds.has(id) || !taken.has(id))
        .map(([id, entry]) => [newIds.get(id) ?? id, entry]),
    );
  return Object.fromEntries(Object.entries(work).map(([algorithm, entries]) => [algorithm, moved(entries)]));
}

export const SEARCH: ModeKind<SearchPlace, SearchWork, Search> = {
  name: 'search',
  title: 'Search',
  appliesTo: ({ root }) => !root.fault && !root.hasHiddenMoves,
  schemas: { place: SearchPlace, work: SearchWork },
  open: ({ root }, { place = FIRST_SEARCH, work = {} }) => new Search(root, place, work),
  afterEdit: ({ place, work }, edit, { root }) => ({
    place: place && { ...place, step: 0, pointed: place.pointed && lineAfter(edit, place.pointed) },
    work: work && workAfter(edit, work, root),
  }),
};
