<script lang="ts">
  import { tick } from 'svelte';
  import type { KindCard, Parameter, Criteria } from '../../src-main/games/registry';
  import { sendToSum } from '../games/registry';
  import { app, send, ui } from '../state.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import { focusTree } from '../tree/keys';
  import DrawingView from '../widgets/DrawingView.svelte';
  import { inquire } from '../widgets/inquiry.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import CriteriaFields from './CriteriaFields.svelte';
  import StartHidden from './StartHidden.svelte';

  const isPart = ui.dialog === 'addPart';
  const isOnlyExam = ui.dialog === 'sheets';
  let isExam = $state(isOnlyExam);
  let criteria = $state.raw<Criteria>({});
  const exam = $state({
    count: '20',
    title: '',
    seed: '',
    paper: 'a4' as 'a4' | 'letter',
    palette: 'textbook' as 'textbook' | 'colour',
  });
  let isWaiting = $state(false);
  let kinds = $state.raw<KindCard[]>([]);
  let chosen = $state<string>();
  let typed = $state<Partial<Record<string, string>>>({});
  const kind = $derived(kinds.find(({ id }) => id === chosen) ?? kinds.at(0));
  /** On exam sheets these start as in `riposte sheets`, so that a seed gives the same sheets in both. */
  const preset = $derived(isExam ? kind?.random : undefined);
  const values = $derived(
    Object.fromEntries(
      kind?.parameters.map(({ name, initial }) => [name, typed[name] ?? preset?.[name] ?? initial]) ?? [],
    ),
  );
  /** Exam sheets have a seed of their own, and are always of random games. */
  const isSettled = ({ name }: Parameter): boolean =>
    isExam && (name === 'seed' || kind?.parameters.some(({ needs }) => needs?.[0] === name) === true);
  const isUnused = ({ needs }: Parameter): boolean => needs !== undefined && values[needs[0]] !== needs[1];
  const game = $derived(
    kind && {
      kind: kind.id,
      values: Object.fromEntries(
        kind.parameters.filter((parameter) => !isUnused(parameter)).map(({ name }) => [name, values[name]]),
      ),
    },
  );

  const isRandom = $derived(!isPart && game?.values.seed !== undefined);

  const isOffered = (card: KindCard): boolean =>
    isPart ? card.canJoinSum : !isOnlyExam || card.random !== undefined;

  void send('gameKinds').then((all = []) => (kinds = all.filter(isOffered)));

  const checked = inquire(
    () => game,
    (asked) => send('checkParameters', asked),
  );
  const caution = $derived(checked.last?.answer);

  function choose(id: string): void {
    chosen = id;
    typed = {};
    criteria = {};
    isExam = isOnlyExam;
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!game || isWaiting) return;
    const wanted = { ...game, criteria: isRandom ? criteria : {} };
    isWaiting = true;
    const isDone = await (isPart
      ? sendToSum('addPart', game)
      : isExam && isRandom
        ? send('saveExam', { ...wanted, ...exam })
        : send('newGame', wanted));
    if (isDone && isWaiting) ui.dialog = undefined;
    isWaiting = false;
    // A game with no board is typed into its tree. The dialog first gives the focus back to what opened it.
    if (isDone && !app.position.hasBoard) void tick().then(() => queueMicrotask(focusTree));
  }

  function close(): void {
    if (isWaiting) void send('cancel');
    isWaiting = false;
    ui.dialog = undefined;
  }
</script>

{#if kind}
  <Dialog
    title={isPart ? 'Add a game' : isOnlyExam ? 'Exam sheets' : 'New game'}
    width={isOnlyExam ? 620 : 1000}
    onclose={close}
  >
    <div class={['layout', { narrow: isOnlyExam }]}>
      <div class="gallery" role="radiogroup" aria-label="Game">
        {#each kinds as { id, title, blurb, picture } (id)}
          <label class={['card', { current: id === kind.id }]}>
            <input
              type="radio"
              name="kind"
              aria-label={title}
              checked={id === kind.id}
              onchange={() => choose(id)}
            />
            <span class="picture" aria-hidden="true"><DrawingView drawing={{ ...picture, title }} /></span>
            <strong>{title}</strong>
            {#if !isOnlyExam}<span class="small muted">{blurb}</span>{/if}
          </label>
        {/each}
      </div>
      <form class="stack" id="new-game" onsubmit={create}>
        <h3>{kind.title}</h3>
        <p class="small">{kind.description}</p>
        {#each kind.parameters as parameter (parameter)}
          {const { name, label, choices, initial } = $derived(parameter)}
          {const help = $derived(choices?.find(({ value }) => value === values[name])?.help)}
          {#if !isUnused(parameter) && !isSettled(parameter)}
            <label class={initial.length > 12 && !choices ? 'stack' : 'row spread'}>
              {label}
              {#if choices}
                <select bind:value={() => values[name], (value) => (typed[name] = value)}>
                  {#each choices as { value } (value)}<option>{value}</option>{/each}
                </select>
              {:else if initial.length > 40}
                <textarea rows="4" bind:value={() => values[name], (value) => (typed[name] = value)}
                ></textarea>
              {:else}
                <input size="9" bind:value={() => values[name], (value) => (typed[name] = value)} />
              {/if}
            </label>
            {#if help}<p class="muted small">{help}</p>{/if}
          {/if}
        {/each}
        {#if kind.canHideValues && !isPart && !isExam}<StartHidden />{/if}
        {#if isRandom}
          <CriteriaFields bind:criteria {kind} />
          {#if !isOnlyExam}<label class="row">
              <input type="checkbox" bind:checked={isExam} /> Make exam sheets of such games
            </label>{/if}
          {#if isExam}
            <label class="row spread">
              Sheets <input size="9" inputmode="numeric" bind:value={exam.count} />
            </label>
            <label class="row spread">
              Heading <input size="16" maxlength="80" placeholder={kind.title} bind:value={exam.title} />
            </label>
            <label class="row spread">
              Seed <input size="9" inputmode="numeric" placeholder="Any" bind:value={exam.seed} />
            </label>
            <Segmented
              label="Page"
              options={[
                ['a4', 'A4'],
                ['letter', 'Letter'],
              ] as const}
              value={exam.paper}
              onchange={(paper) => (exam.paper = paper)}
            />
            <Segmented
              label="Style"
              options={[
                ['textbook', 'Black and white'],
                ['colour', 'Colour'],
              ] as const}
              value={exam.palette}
              onchange={(palette) => (exam.palette = palette)}
            />
            <p class="small muted">
              Each sheet asks for {criteria.cuts ? 'a run of alpha-beta' : 'the values and the best moves'}.
              You save the sheets, and then their keys. Anyone who knows the seed can make the keys.
            </p>
          {/if}
        {/if}
        <p class={['small', caution?.tone && `callout ${caution.tone}`]} role="status">{caution?.text}</p>
      </form>
    </div>
    {#snippet footer()}
      <button onclick={close}>Cancel</button>
      <button class="primary" form="new-game">
        {isPart ? 'Add' : isExam && isRandom ? 'Save sheets…' : 'Create'}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: 1fr 290px;
    gap: 18px;
    min-height: 0;
  }

  .narrow {
    grid-template-columns: 170px 1fr;
  }

  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
    gap: 8px;
    align-content: start;
    max-height: 68vh;
    padding: 3px;
    overflow: auto;
  }

  form {
    max-height: 68vh;
    padding: 3px;
    overflow: auto;
  }

  label.card {
    display: flex;
    position: relative;
    flex-direction: column;
    padding: 8px 10px;
  }

  label.current {
    background: var(--accent-tint);
  }

  label.card:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .picture {
    --most-height: 66px;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 72px;
  }
</style>
