import type { StylesheetJson } from 'cytoscape';
import type { Mover } from '../../src-main/core/rules';
import { LEADING } from '../../src-main/figures/tree/figure';

type Rules = Record<string, Record<string, string | number | number[]>>;

/** Cytoscape's style sheet, in the colours of the current theme. */
export function treeStyle(): StylesheetJson {
  const theme = getComputedStyle(document.documentElement);
  const colour = (name: string): string => theme.getPropertyValue(`--${name}`).trim();
  const forPlayer = (player: Mover, name: string): Rules => ({
    [`.body.role-${player}`]: {
      'border-color': colour(name),
      'border-style': player === 'chance' ? 'dashed' : 'solid',
    },
    [`.dot.role-${player}`]: { 'background-color': colour(name) },
    [`.badge.player-${player}`]: { color: colour(name), 'background-color': colour(`${name}-tint`) },
    [`.move.player-${player}`]: { color: colour(name), 'background-color': colour(`${name}-band`) },
    [`.cost.player-${player}`]: { 'background-color': colour(`${name}-band`) },
    [`.link.player-${player}`]: { 'line-color': colour(`${name}-line`) },
    [['optimal', 'on-line', 'lit', 'chosen', 'deviation'].map((kind) => `.${kind}.player-${player}`).join()]:
      {
        'line-color': colour(name),
      },
  });
  const rules: Rules = {
    core: { 'active-bg-opacity': 0 },
    node: {
      shape: 'round-rectangle',
      'corner-radius': 'data(radius)',
      width: 'data(width)',
      height: 'data(height)',
      color: colour('muted'),
      'background-color': colour('well'),
      'overlay-opacity': 0,
      'z-index': 2,
    },
    '.body, .badge, .tag, .ending, .note, .mark, .move, .cost, .alpha, .beta, .strike, .name, .mover, .aside':
      {
        label: 'data(text)',
        'font-family': 'Inter',
        'font-size': 'data(size)',
        'text-valign': 'center',
        'text-wrap': 'wrap',
        'line-height': LEADING,
        'text-margin-y': 0.5,
      },
    '.badge, .note, .mark, .move, .alpha, .beta, .strike': { 'font-weight': 600 },
    '.body': { color: colour('ink'), 'background-color': colour('paper'), 'border-width': 1.6 },
    '.typeset': { 'text-opacity': 0 },
    '.body.pictured': { label: '' },
    '.body.role-end': { 'border-width': 1, 'border-color': colour('ink') },
    '.inner': { 'background-opacity': 0, 'border-width': 1, 'border-color': colour('ink'), 'z-index': 3 },
    '.body.role-more': {
      color: colour('muted'),
      'border-style': 'dashed',
      'border-width': 1.2,
      'border-color': colour('faint'),
    },
    '.body.role-same': {
      color: colour('accent'),
      'border-style': 'dashed',
      'border-width': 1.2,
      'border-color': colour('accent'),
    },
    '.ending': { color: colour('ink'), 'background-opacity': 0 },
    '.mark': { color: colour('on-accent'), 'background-color': colour('accent') },
    '.move, .cost': { shape: 'rectangle' },
    '.tag.open, .tag.closed': { 'background-opacity': 0 },
    '.tag.closed': { color: colour('good') },
    '.tag.current': { color: colour('accent'), 'background-color': colour('accent-tint') },
    '.note': { color: colour('paper'), 'background-color': colour('ink'), 'corner-radius': 3 },
    '.blank': {
      'background-opacity': 0,
      'border-width': 1,
      'border-style': 'dashed',
      'border-color': colour('faint'),
    },
    '.ring': { 'background-color': colour('accent-tint'), 'border-color': colour('accent'), 'z-index': 1 },
    '.ring.selected': { 'border-width': 2.6 },
    '.ring.twin': { 'border-width': 1.6, 'border-style': 'dashed' },
    '.dot': { 'background-color': colour('ink') },
    '.dot.role-more, .dot.role-same, .clump': { 'background-color': colour('faint') },
    '.dot.role-2, .clump': { shape: 'rectangle' },
    '.polygon': { shape: 'polygon', 'shape-polygon-points': 'data(corners)' },
    '.wedge.down': { shape: 'triangle' },
    '.wedge.right': { shape: 'polygon', 'shape-polygon-points': [-1, 0, 1, -1, 1, 1] },
    '.link': { width: 1.2, 'curve-style': 'straight', events: 'no' },
    '.anchored': { 'source-endpoint': 'data(from)', 'target-endpoint': 'data(to)' },
    '.to-clump.down': { width: 1, 'target-endpoint': '0% -50%' },
    '.to-clump.right': { width: 1, 'target-endpoint': '-50% 0%' },
    '.bent': {
      'curve-style': 'segments',
      'edge-distances': 'endpoints',
      'segment-weights': 'data(weights)',
      'segment-distances': 'data(distances)',
    },
    '.link.mistake, .link.more, .link.cut': { 'line-style': 'dashed', 'line-dash-pattern': [4, 3] },
    '.link.long': { 'line-style': 'solid' },
    '.link.optimal': { width: 2.2 },
    '.link.chosen': { width: 3.4 },
    '.link.deviation': { width: 3.4, 'line-style': 'dashed', 'line-dash-pattern': [7, 4] },
    '.link.lit': {
      width: 3.4,
      'underlay-color': colour('gold-tint'),
      'underlay-opacity': 1,
      'underlay-padding': 6,
    },
    '.link.on-line': { width: 3.4, 'z-index': 1 },
    ...forPlayer(1, 'one'),
    ...forPlayer(2, 'two'),
    ...forPlayer(3, 'three'),
    ...forPlayer(4, 'four'),
    ...forPlayer(5, 'five'),
    ...forPlayer(6, 'six'),
    ...forPlayer('chance', 'chance'),
    '.alpha, .beta, .strike, .tag.count, .tag.cut': { 'background-opacity': 0 },
    '.alpha': { color: colour('one') },
    '.beta': { color: colour('two') },
    '.strike, .tag.cut': { color: colour('bad') },
    '.strike.down': { 'text-rotation': Math.PI / 4 },
    '.name, .mover, .aside': { color: colour('ink') },
    '.name, .mover, .target, .aside': { 'background-opacity': 0 },
    '.on-edge': { 'background-opacity': 1, 'background-color': colour('paper') },
    '.target': { 'z-index': 1 },
    '.halo': {
      'background-color': colour('gold-tint'),
      'border-color': colour('gold'),
      'border-width': 1,
      'z-index': 0,
    },
    '.link.inked': { 'line-color': colour('ink') },
    '.link.inked.plain': { width: 1 },
    '.link.inked.cut': { 'line-style': 'solid' },
    '.link.inked.optimal, .link.inked.lit, .link.inked.chosen': { width: 3 },
    // The line to the selection must not pass for best play.
    '.link.inked.on-line': { 'line-color': colour('accent') },
    '.move.inked, .badge.inked': { color: colour('ink') },
    '.move.inked, .badge.inked, .cost.inked, .alpha.inked, .beta.inked': {
      'font-weight': 400,
      'background-opacity': 0,
    },
    '.body.glyph': {
      'border-width': 1,
      'border-style': 'solid',
      'border-color': colour('ink'),
      'text-margin-y': 'data(drop)',
    },
    '.body.glyph-dot': { 'background-color': colour('ink') },
    '.body.glyph-bare': { 'border-width': 0, 'background-opacity': 0 },
    '.unreached': { color: colour('muted'), 'border-color': colour('faint') },
    '.link.faint, .link.cut': { 'line-color': colour('faint') },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
