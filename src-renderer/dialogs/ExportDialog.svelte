<script lang="ts" module>
  import type { ExportRequest } from '../../src-main/session/export/request';

  /** Kept from one opening of the dialog to the next. */
  const request: ExportRequest = $state({
    subject: 'tree',
    format: 'svg',
    scope: 'visible',
    values: 'shown',
    palette: 'colour',
    transparent: false,
    heading: true,
    notes: true,
    withGame: false,
    scale: 2,
  });
</script>

<script lang="ts">
  import type { ExportFormat, ExportPreview } from '../../src-main/session/export/exporter';
  import { app, send, ui } from '../state.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import { printPages } from './printing';

  const SUBJECTS = [
    ['search', 'Search'],
    ['tree', 'Tree'],
    ['board', 'Board'],
    ['proof', 'Proof'],
    ['game', 'Game'],
  ] as const;
  const isSearching = app.head.mode === 'search';
  const subjects = SUBJECTS.filter(
    ([subject]) =>
      subject !== (isSearching ? 'tree' : 'search') && (subject !== 'board' || app.position.hasBoard),
  );
  const PALETTES = [
    ['colour', 'Colour'],
    ['textbook', 'Black and white'],
  ] as const;
  const PAGES = [
    ['a4', 'A4'],
    ['letter', 'Letter'],
    ['slide', 'Slide, 16:9'],
  ] as const;
  const METHODS = [
    ['cases', 'By cases'],
    ['induction', 'By induction'],
  ] as const;
  const SCALES = [
    [1, '1×'],
    [2, '2×'],
    [3, '3×'],
    [4, '4×'],
  ] as const;

  const isPrinting = ui.dialog === 'print';
  if (isPrinting) {
    if (request.subject === 'game') request.subject = 'tree';
    request.format = 'pdf';
    choosePage(request.page ?? 'a4');
  }
  request.method = app.panel.kind === 'table' ? 'induction' : 'cases';
  if (ui.dialog === 'exportTable') request.format = 'csv';
  if (ui.dialog === 'exportProof' || ui.dialog === 'exportTable' || (isPrinting && app.head.mode === 'prove'))
    request.subject = 'proof';
  else if (isSearching) request.subject = 'search';
  else if (request.subject === 'proof' || !subjects.some(([subject]) => subject === request.subject))
    request.subject = 'tree';

  let offered = $state.raw<{ subject: string; formats: ExportFormat[] }>();
  let preview = $state.raw<ExportPreview>();
  let previews = 0;

  const formats = $derived(offered?.subject === request.subject ? offered.formats : []);
  const format = $derived(formats.find(({ id }) => id === request.format));
  // A data file need not fit a page, so it holds what is folded too.
  const isWhole = $derived(format?.isPicture === false && app.head?.mode === 'explore');
  const isExercise = $derived(request.values === 'worksheet' || request.values === 'key');
  const isHandout = $derived(request.subject === 'proof' && ['pdf', 'html', 'tex'].includes(request.format));
  const isBlocked = $derived(!format || (preview !== undefined && 'blocks' in preview && preview.blocks));

  /** A page is meant to stand alone, so choosing one brings the game with it. */
  function choosePage(page: string): void {
    const chosen = PAGES.find(([name]) => name === page)?.[0];
    if (chosen && !request.page) request.withGame = true;
    if (chosen && request.format !== 'tex') request.format = 'pdf';
    request.page = chosen;
  }

  function choosePart(part: ExportRequest['part']): void {
    request.part = part;
    if (part !== 'step') choosePage(part === 'slides' ? 'slide' : 'a4');
  }

  async function print(): Promise<void> {
    const pages = await send('pagesToPrint', { ...request, format: 'pdf' });
    if (!pages) return;
    ui.dialog = undefined;
    await printPages(pages);
  }

  async function finish(command: 'saveExport' | 'copyExport'): Promise<void> {
    if (await send(command, request)) ui.dialog = undefined;
  }

  $effect(() => {
    const { subject } = request;
    void send('exportFormats', { subject }).then((list = []) => {
      if (subject !== request.subject) return;
      offered = { subject, formats: list };
      if (!list.some(({ id }) => id === request.format)) request.format = list[0].id;
    });
  });

  $effect(() => {
    // Reading the head makes the preview follow the solver.
    if (!format || !app.head) return;
    const mine = ++previews;
    void send('previewExport', { ...request }).then((made) => mine === previews && (preview = made));
  });
</script>

<Dialog title={isPrinting ? 'Print' : 'Export'} width={1080} height={680}>
  <div class="layout">
    <div class="stack options">
      <Segmented
        label="What to export"
        options={subjects}
        value={request.subject}
        onchange={(subject) => (request.subject = subject)}
      />
      <label class="stack">
        Format
        <select value={format?.id} onchange={({ currentTarget }) => (request.format = currentTarget.value)}>
          {#each formats as { id, label, extension } (id)}<option value={id}>
              {label} (.{extension})
            </option>{/each}
        </select>
      </label>
      {#if request.subject === 'tree'}
        <label class="stack">
          How much
          <select bind:value={request.scope}>
            <option value="visible">{isWhole || isExercise ? 'The whole tree' : 'The visible tree'}</option>
            <option value="subtree">The selected subtree</option>
            {#if !isExercise}<option value="strategy">The whole strategy</option>{/if}
          </select>
        </label>
        <label class="stack">
          Values
          <select
            bind:value={request.values}
            onchange={() => isExercise && request.scope === 'strategy' && (request.scope = 'visible')}
          >
            <option value="shown">Shown</option>
            <option value="absent">Left out</option>
            <option value="worksheet">Worksheet: blanks to fill in</option>
            <option value="key">Answer key to the worksheet</option>
          </select>
        </label>
      {/if}
      {#if request.subject === 'search'}
        <label class="stack">
          Which part
          <select bind:value={() => request.part ?? 'step', choosePart}>
            <option value="step">This step</option>
            <option value="slides">Every step, as slides</option>
            <option value="worksheet">Worksheet: blanks to fill in</option>
            <option value="key">Answer key to the worksheet</option>
          </select>
        </label>
      {/if}
      {#if isHandout}
        {#if formats.some(({ id }) => id === 'csv')}
          <Segmented
            label="Method"
            options={METHODS}
            value={request.method ?? 'cases'}
            onchange={(method) => (request.method = method)}
          />
        {/if}
        <label class="stack">
          Page
          <select bind:value={() => request.page ?? 'a4', (page) => (request.page = page)}>
            {#each PAGES as [name, label] (name)}<option value={name}>
                {name === 'slide' ? 'Slides, a step each' : label}
              </option>{/each}
          </select>
        </label>
        <Segmented
          label="Style"
          options={PALETTES}
          value={request.palette}
          onchange={(palette) => (request.palette = palette)}
        />
      {:else if format?.isPicture}
        <label class="stack">
          Page
          <select
            disabled={request.subject === 'search' && request.part === 'slides'}
            value={request.page ?? ''}
            onchange={({ currentTarget }) => choosePage(currentTarget.value)}
          >
            {#if !isPrinting}<option value="">One picture, of any size</option>{/if}
            {#each PAGES as [name, label] (name)}<option value={name}>{label}</option>{/each}
          </select>
        </label>
        <Segmented
          label="Style"
          options={PALETTES}
          value={request.palette}
          onchange={(palette) => (request.palette = palette)}
        />
        <label class="row">
          <input type="checkbox" bind:checked={request.transparent} /> Transparent background
        </label>
        <label class="row"><input type="checkbox" bind:checked={request.heading} /> Title and result</label>
        {#if request.subject === 'tree' && (request.values === 'shown' || request.values === 'absent')}
          <label class="row">
            <input type="checkbox" bind:checked={request.withGame} /> The game and its rules
          </label>
        {/if}
      {/if}
      {#if isHandout || (request.subject === 'tree' && request.values !== 'worksheet')}
        <label class="row"><input type="checkbox" bind:checked={request.notes} /> My notes</label>
      {/if}
      {#if format?.id === 'png'}
        <Segmented
          label="Scale"
          options={SCALES}
          value={request.scale}
          onchange={(scale) => (request.scale = scale)}
        />
      {/if}
    </div>
    <PreviewPane
      {preview}
      onpages={() => choosePage('a4')}
      onsvg={format?.id === 'png' && !request.page ? () => (request.format = 'svg') : undefined}
    />
  </div>
  {#snippet footer()}
    {#if format?.canCopy}<button disabled={isBlocked} onclick={() => finish('copyExport')}>
        Copy to clipboard
      </button>{/if}
    {#if format?.isPicture && (request.page || isHandout)}<button
        class={{ primary: isPrinting }}
        disabled={isBlocked}
        onclick={print}
      >
        Print…
      </button>{/if}
    <button class={{ primary: !isPrinting }} disabled={isBlocked} onclick={() => finish('saveExport')}>
      Save…
    </button>
  {/snippet}
</Dialog>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 250px minmax(0, 1fr);
    gap: 18px;
    min-height: 0;
  }

  .options {
    gap: 9px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }

  label.stack {
    gap: 3px;
  }
</style>
