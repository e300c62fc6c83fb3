import { commandsOn } from '../../base/command';
import { InputError } from '../../base/errors';
import type { Session } from '../session';
import { ExportRequestEntries, type ExportRequest } from './request';

const command = commandsOn((session: Session) => session);

/** Loaded on first use, as it brings the drawing code with it. */
const exporter = (): Promise<typeof import('./exporter')> => import('./exporter');

async function saveExport(session: Session, request: ExportRequest): Promise<boolean> {
  const plan = (await exporter()).planExport(session, request);
  session.notices.show('info', `Exported ${await session.files.export(plan.name, plan.kind, plan.content)}.`);
  return true;
}

export const exportCommands = {
  exportFormats: command({ subject: ExportRequestEntries.subject }, async ({ workspace }, { subject }) =>
    (await exporter()).formatsFor(subject, workspace),
  ),

  previewExport: command(ExportRequestEntries, async (session, request) =>
    (await exporter()).previewExport(session, request),
  ),

  pagesToPrint: command(
    ExportRequestEntries,
    async (session, request) => (await exporter()).planExport(session, request).pages,
  ),
  saveExport: command(ExportRequestEntries, saveExport),

  copyExport: command(ExportRequestEntries, async (session, request) => {
    const { kind, content } = (await exporter()).planExport(session, request);
    if (!kind.canCopy) throw new InputError(`${kind.label} can only be saved as a file.`);
    const made = await content();
    await (made instanceof Uint8Array ? session.host.copyPicture(made) : session.host.copyText(String(made)));
    session.notices.show('info', 'Copied to the clipboard.');
    return true;
  }),
};
