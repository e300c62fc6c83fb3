// Everything in the window but the tree, as one file that loads after the first paint.

export { default as PositionPane } from '../board/PositionPane.svelte';
export { default as GameDock } from '../board/GameDock.svelte';
export { default as ExplorePanel } from '../explore/ExplorePanel.svelte';
