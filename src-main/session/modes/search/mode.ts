import type { Entries, Entry } from '../../../core/search/entry';
import { lineId, type TreeNode } from '../../../core/tree/node';
import { flatten, type Outline } from '../../../core/tree/outline';
import { lineAfter, type Edit } from '../../../games/registry';
import type { ModeKind } from '../mode';
import { FIRST_SEARCH, SearchPlace, SearchWork } from './place';
import { exerciseTree, Search } from './search';

/** Working stays with its node, so that a leaf can be corrected half way through. */
function entriesAfter(edit: Edit, entries: Entries, whole: Outline | undefined): Record<string, Entry> {
  const nodes = whole ? flatten(whole).map(({ node }) => node) : [];
  const newIds = new Map(nodes.map(({ id, line }) => [id, lineId(lineAfter(edit, line))]));
  const taken = new Set(newIds.values());
  return Object.fromEntries(
    Object.entries(entries)
      .filter(([id]) => newIds.has(id) || !taken.has(id))
      .map(([id, entry = {}]) => [newIds.get(id) ?? id, entry]),
  );
}

function workAfter(edit: Edit, work: SearchWork, root: TreeNode): SearchWork {
  const moved = Object.entries(work.working ?? {}).map(([key, entries]) => {
    const depth = Number(key.split(' ').at(1) ?? Infinity);
    return [key, entriesAfter(edit, entries, exerciseTree(root, depth))] as const;
  });
  return { ...work, working: work.working && Object.fromEntries(moved) };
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
