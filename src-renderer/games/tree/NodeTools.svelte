<!-- Edits the node that is selected on the canvas. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import type { TreeView } from '../../../src-main/games/tree/editor-view';
  import { app, send, ui } from '../../state.svelte';
  import { focusTree } from '../../tree/keys';
  import { editing, type NodeAction } from '../../tree/node-editor.svelte';
  import { holdKeysFor, inTurn } from '../../tree/type-ahead';
  import { finishTyping, textField } from '../../widgets/text-field.svelte';
  import { CTRL, numbered } from '../../widgets/words';
  import { sendToTree } from './send';
  import SetTools from './SetTools.svelte';

  const { view }: { view: TreeView } = $props();
  const { move, payoff, estimate, mover }: Partial<NonNullable<TreeView['node']>> = $derived(view.node ?? {});

  const movers = $derived([...numbered(app.head.players), ['chance', 'Chance'] as const]);
  let setTools = $state<SetTools>();
  let moverList = $state<HTMLElement>();
  type Field = 'name' | 'payoff' | 'odds' | 'estimate';

  const inputs: Partial<Record<Field, HTMLInputElement>> = $state({});
  let fault = $state<{ id: string; text?: string | null }>();
  const shownFault = $derived(fault?.id === app.selection.id ? fault.text : undefined);

  // A name or odds would change the moves beside it while half typed, so only a payoff is solved at once.
  const fieldFor = (field: Field): ReturnType<typeof textField> =>
    textField({
      value: () => ({ name: move?.name, odds: move?.odds, payoff, estimate })[field] ?? '',
      subject: () => app.selection.id,
      isLive: field === 'payoff',
      report: async (text, stroke) =>
        (fault = { id: app.selection.id, text: await sendToTree('type', { field, text, stroke }) }),
    });

  function start(field: Field): void {
    inputs[field]?.focus();
    inputs[field]?.select();
  }

  const KEYS: Partial<Record<string, () => unknown>> = {
    a: () => sendToTree('addMove', {}),
    Insert: () => sendToTree('addMove', {}),
    Delete: () => move && sendToTree('deleteMove', {}),
    Backspace: () => move && sendToTree('deleteMove', {}),
    '[': () => move && sendToTree('shiftMove', { by: -1 }),
    ']': () => move && sendToTree('shiftMove', { by: 1 }),
    m: () => mover && sendToTree('setMover', { mover: movers[mover === 'chance' ? 0 : mover][0] }),
    j: () => setTools?.join(),
    u: () => setTools?.part(),
    n: () => start('name'),
    F2: () => start('name'),
    '~': () => start('estimate'),
    o: () => start('odds'),
  };

  const copy = (): unknown => sendToTree('copy', {});

  /** Anything but a subtree is pasted as it would be elsewhere. */
  async function paste(): Promise<void> {
    if ((await sendToTree('paste', {})) === false) await send('paste', { mayBeLine: true });
  }

  function actions(): NodeAction[] {
    const isLeaf = payoff !== undefined;
    const keyed = (label: string, keys: string, key = keys.toLowerCase()): NodeAction => ({
      label,
      keys,
      run: () => KEYS[key]?.(),
    });
    return [
      isLeaf && { label: 'Type the payoff', keys: 'Enter', run: () => start('payoff') },
      keyed('Add a move', 'A'),
      move && keyed('Name the move', 'N'),
      move?.odds !== undefined && keyed('Set the odds', 'O'),
      estimate !== undefined && keyed('Give an estimate', '~'),
      mover && keyed('Change who moves', 'M'),
      typeof mover === 'number' && keyed('Join to another node', 'J'),
      view.node?.isInSet && keyed('Part from its set', 'U'),
      move && move.number > 1 && keyed('Move earlier', '['),
      move && !move.isLast && keyed('Move later', ']'),
      { label: 'Copy', keys: `${CTRL}+C`, run: copy },
      { label: isLeaf ? 'Paste in its place' : 'Paste as a move', keys: `${CTRL}+V`, run: paste },
      move && keyed('Delete', 'Delete', 'Delete'),
    ].flatMap((action) => action || []);
  }

  function edit(): void {
    if (payoff !== undefined) start('payoff');
    else if (move) start('name');
    else moverList?.focus();
  }

  const isEditable = $derived(view.node !== undefined);
  $effect(() => {
    if (!isEditable) return;
    editing.editor = {
      edit,
      actions,
      move: (id, target, place) => holdKeysFor(sendToTree('moveSubtree', { id, target, place })),
    };
    return () => (editing.editor = undefined);
  });

  function onClipboard(event: ClipboardEvent): void {
    if (!isEditable || document.activeElement?.role !== 'tree') return;
    event.preventDefault();
    inTurn(event.type === 'copy' ? copy : paste);
  }

  /** On a leaf, the first character of a number starts its payoff, before the canvas can take it for a zoom. */
  function onTreeKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey } = event;
    if (ui.dialog || ctrlKey || metaKey || !(target instanceof Element) || !target.matches('[role=tree]'))
      return;
    const isNumber = payoff !== undefined && /^[-\d(.]$/.test(key);
    const action = key === 'Enter' && payoff !== undefined ? edit : KEYS[key];
    if (!isNumber && !action) return;
    event.stopPropagation();
    if (isNumber) return start('payoff');
    event.preventDefault();
    holdKeysFor(action?.());
  }

  /** A payoff that does not read keeps the user at its leaf. */
  async function goToLeaf(by: -1 | 1): Promise<void> {
    await finishTyping();
    const goesOn = shownFault ?? (await send('goToLeaf', { by }));
    await tick();
    if (goesOn) start('payoff');
    else focusTree();
  }

  function onFieldKey(event: KeyboardEvent, field: Field): void {
    const { key, shiftKey } = event;
    if (field === 'payoff' && (key === 'Enter' || key === 'Tab')) holdKeysFor(goToLeaf(shiftKey ? -1 : 1));
    else if (key === 'Enter' || key === 'Escape') holdKeysFor(finishTyping().then(focusTree));
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onTreeKey} oncopycapture={onClipboard} onpastecapture={onClipboard} />

{#snippet field(name: Field, label: string, keys: string, placeholder = '')}
  <label class="row">
    {label}
    <input
      class={name}
      style:--players={app.head.players.length}
      title={keys}
      {placeholder}
      bind:this={inputs[name]}
      data-type-ahead
      onkeydown={(event) => onFieldKey(event, name)}
      {@attach fieldFor(name)}
    />
  </label>
{/snippet}

{#if view.node}
  <div class="row wrap small tools" role="group" aria-label="Edit the selected node">
    <div class="row buttons">
      <button title="Add a move from the selected node (A)" onclick={KEYS.a}>
        <Plus size={14} /> Add move
      </button>
      <button
        class="icon quiet"
        aria-label="Delete the move"
        title="Delete the move to this node (Delete)"
        disabled={!move}
        onclick={KEYS.Delete}
      >
        <Trash size={15} />
      </button>
      <button
        class="icon quiet"
        aria-label="Move it earlier"
        title="Move it earlier ([)"
        disabled={!move || move.number === 1}
        onclick={KEYS['[']}
      >
        <ChevronLeft size={16} />
      </button>
      <button
        class="icon quiet"
        aria-label="Move it later"
        title="Move it later (])"
        disabled={!move || move.isLast}
        onclick={KEYS[']']}
      >
        <ChevronRight size={16} />
      </button>
    </div>
    {#if move}{@render field(
        'name',
        'Name',
        'The name of the move to this node (N)',
        String(move.number),
      )}{/if}
    {#if move?.odds !== undefined}{@render field('odds', 'Odds', 'Such as 1/3 or 25% (O)')}{/if}
    {#if payoff !== undefined}{@render field(
        'payoff',
        'Payoff',
        'A number, or one for each player, such as (2, 1). Enter goes on to the next leaf',
      )}{/if}
    {#if estimate !== undefined}{@render field(
        'estimate',
        'Estimate',
        'A guess at this node’s value, for a search with a depth limit (~)',
      )}{/if}
    {#if mover}
      <select
        aria-label="Who moves"
        title="Who moves here (M)"
        value={mover}
        bind:this={moverList}
        onchange={({ currentTarget }) =>
          sendToTree('setMover', { mover: movers[currentTarget.selectedIndex][0] })}
      >
        {#each movers as [value, label] (value)}<option {value}>{label} moves</option>{/each}
      </select>
    {/if}
    <SetTools node={view.node} bind:this={setTools} />
    {#if shownFault}<p class="callout bad" role="status">
        {shownFault}
      </p>{/if}
  </div>
{/if}

<style>
  .tools {
    position: relative;
    min-height: 32px;
  }

  .buttons {
    gap: 0;
  }

  input {
    width: 4.6em;
  }

  .payoff {
    width: max(4.6em, var(--players) * 2.3em);
  }

  .name {
    width: 7em;
  }

  p {
    position: absolute;
    z-index: 3;
    top: 100%;
    right: 0;
  }
</style>
