import { basename } from 'node:path';

import { ExportRequestEntries, type ExportRequest } from '../export-request';
import type { Session } from '../session';
import { command } from './command';

/** Loaded on first use, as it brings the drawing code with it. */
const exporter = (): Promise<typeof import('../exporter')> => import('../exporter');

async function saveExport(session: Session, request: ExportRequest): Promise<boolean> {
  const plan = (await exporter()).planExport(session, request);
  const path = await session.host.chooseFileToSave(plan.name, plan.kind);
  if (!path) return false;
  await plan.write(path);
  session.notify('info', `Exported ${basename(path)}.`);
  return true;
}

export const exportCommands = {
  exportFormats: command({ subject: ExportRequestEntries.subject }, async ({ workspace }, { subject }) =>
    (await exporter()).formatsFor(subject, workspace.content.game),
  ),

  previewExport: command(ExportRequestEntries, async (session, request) =>
    (await exporter()).previewExport(session, request),
  ),

  saveExport: command(ExportRequestEntries, saveExport),

  copyExport: command(ExportRequestEntries, async (session, request) => {
    const content = await (await exporter()).planExport(session, request).content();
    await (typeof content === 'string' ? session.host.copyText(content) : session.host.copyPicture(content));
    session.notify('info', 'Copied to the clipboard.');
    return true;
  }),
};
