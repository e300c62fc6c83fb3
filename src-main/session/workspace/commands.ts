import * as v from 'valibot';
import { commandsOn, Index, prepare, Text, TextFields } from '../../base/command';
import { InputError } from '../../base/errors';
import { fillDraft } from '../../base/files';
import { kindOf, withSettings, type GameContext } from '../../games/registry';
import type { JobName } from '../../jobs/jobs';
import { FIRST_VIEW, newStudy } from '../../study/study';
import type { Session } from '../session';

const command = commandsOn(({ workspace }: Session) => workspace);

export const editCommands = {
  undo: command({}, (_, __, { documents }) => documents.guide.travel('undo')),

  redo: command({}, (_, __, { documents }) => documents.guide.travel('redo')),

  setTitle: command({ title: Text }, (workspace, { title }) =>
    workspace.annotate({ title: title.trim() || 'Untitled' }, 'title'),
  ),

  changeSettings: command({ settings: TextFields }, (workspace, { settings }, { documents, files }) => {
    // In a list, the settings are a way of reading it, and leave nothing to save.
    const browsed = workspace.history.isDirty || files.origin ? undefined : documents.catalogue?.current;
    if (browsed !== undefined) return documents.browseTo(browsed, settings);
    return workspace.edit({ game: withSettings(workspace.content.game, settings) });
  }),
};

function gameContext({ workspace, documents, tasks, files, notices, host }: Session): GameContext {
  return {
    spec: workspace.content.game,
    value: workspace.stage.root.value,
    position: workspace.active.selected.position,
    line: workspace.active.selected.line,
    catalogue: documents.catalogue?.catalogue,
    conjectures: workspace.content.conjectures ?? [],
    keep: (conjectures) => workspace.annotate({ conjectures }),
    edit(edit, group) {
      notices.clearError();
      workspace.edit(edit, group);
    },
    abandon: (group) => workspace.abandon(group),
    open: (title, spec, line) =>
      documents.replace({
        ...newStudy(title, spec),
        conjectures: workspace.content.conjectures,
        view: { ...FIRST_VIEW, view: line.length > 0 ? 'all' : 'strategy', selected: line },
      }),
    runJob: (stage, name, input, signal) => tasks.run(stage, name as JobName, input as never, { signal }),
    async exportText(name, file, text) {
      notices.show(
        'info',
        `Exported ${await files.export(name, file, async (draft) => fillDraft(draft, await text()))}.`,
      );
    },
    copyText: (text) => host.copyText(text),
  };
}

export const gameCommands = {
  /** Runs one of a game's own commands. */
  game: command(
    { kind: Text, name: Text, input: v.unknown(), part: v.optional(Index) },
    async (workspace, request, session) => {
      const run = prepare((await kindOf(request).commands?.()) ?? {}, request.name, request.input);
      // An edit may have come in while the commands were loading.
      while (!workspace.isCurrent) await workspace.whenCurrent();
      const whole = gameContext(session);
      const context =
        request.part === undefined ? whole : kindOf(whole.spec).partContext?.(whole, request.part);
      if (!context) throw new InputError('The open game has no parts.');
      return run(context);
    },
  ),
};
