import { app, send } from '../state.svelte';
import type { FigureIndex } from './figure-index';

/** What a key does in the tree, given the tree as it is when the key's turn comes. */
type Action = (index: FigureIndex) => Promise<unknown> | undefined;

const select = (id: string | undefined): ReturnType<Action> => (id ? send('select', { id }) : undefined);

const sideways =
  (direction: -1 | 1): Action =>
  (index) => {
    const node = index.find(app.selection.id);
    const next = node && index.neighbour(node, direction);
    if (next?.role !== 'more') return select(next?.id);
    if (direction < 0) return select(index.neighbour(next, direction)?.id);
    return send('showMore', { id: index.parentOf(next)?.id ?? '' });
  };

const down: Action = (index) => {
  const node = index.find(app.selection.id);
  const first = node && index.childrenOf(node).at(0);
  return first ? select(first.id) : send('toggle', { id: app.selection.id });
};

const EXPLORE: Partial<Record<string, Action>> = {
  ArrowUp: () => select(app.selection.crumbs.at(-2)?.id),
  ArrowDown: down,
  ArrowLeft: sideways(-1),
  ArrowRight: sideways(1),
  Enter: () => send('toggle', { id: app.selection.id }),
  ' ': () => send('toggle', { id: app.selection.id }),
  Home: (index) => select(index.root.id),
  End: () => send('followBestPlay'),
  f: () => send('focus'),
  Escape: () => (app.panel.kind === 'explore' && app.panel.isFocused ? send('unfocus') : undefined),
};

/** Proofs have keys of their own, which work wherever the focus is. */
export const actionFor = (key: string): Action | undefined =>
  app.panel.kind === 'explore' ? EXPLORE[key] : undefined;
