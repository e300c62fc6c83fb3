// The only door to the games' own components. A game needs none: its picture is enough to play it.

import type { Component } from 'svelte';
import type { EditorProps } from './editor';

type Editor = Component<EditorProps<unknown>>;

const EDITORS = import.meta.glob<Editor>('./*/Editor.svelte', { eager: true, import: 'default' });

export const editorFor = (kind: string): Editor | undefined => EDITORS[`./${kind}/Editor.svelte`];

const NODE_TOOLS = import.meta.glob<Component<{ view: unknown }>>('./*/NodeTools.svelte', {
  eager: true,
  import: 'default',
});

/** For a game whose tree is edited on the canvas. */
export const nodeToolsFor = (kind: string): (typeof NODE_TOOLS)[string] | undefined =>
  NODE_TOOLS[`./${kind}/NodeTools.svelte`];

const DOCKS = import.meta.glob<Component<{ view: unknown }>>('./*/Dock.svelte', {
  eager: true,
  import: 'default',
});

/** For a game whose editor needs more width than the left pane has. */
export const dockFor = (kind: string): (typeof DOCKS)[string] | undefined => DOCKS[`./${kind}/Dock.svelte`];

const LABS = import.meta.glob<Component>('./*/lab/Lab.svelte', { import: 'default' });

export const loadLab = (kind: string): Promise<Component> => LABS[`./${kind}/lab/Lab.svelte`]();

export { default as AddParts } from './sum/AddParts.svelte';
export { sendToSum } from './sum/send';
