// Everything in the window but the tree, as one file that loads after the first paint.

export { default as PositionPane } from '../board/PositionPane.svelte';
export { loadLab } from '../games/registry';
export { default as ModePane } from './ModePane.svelte';
