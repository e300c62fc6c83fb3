import { app, send } from '../state.svelte';
import type { NodeAction } from './node-editor.svelte';

/** For the menu of the selected node. Labels and nudges are in the panel that `AnnotateMenu` opens. */
export function authorActions(): NodeAction[] {
  const { annotation } = app.drawing;
  const { id, crumbs } = app.selection;
  if (!annotation) return [];
  const light = (field: 'isNodeLit' | 'isEdgeLit', what: string): NodeAction => ({
    label: `${annotation[field] ? 'Unlight' : 'Light'} ${what}`,
    keys: '',
    run: () => send('annotate', { id, [field]: !annotation[field] }),
  });
  function openPanel(): void {
    const panel = document.getElementById('annotate');
    panel?.togglePopover(true);
    panel?.querySelector<HTMLElement>('input:not([type])')?.focus();
  }
  return [
    light('isNodeLit', 'the node'),
    ...(crumbs.length > 1 ? [light('isEdgeLit', 'the move')] : []),
    { label: 'Label or nudge…', keys: '', run: openPanel },
  ];
}
