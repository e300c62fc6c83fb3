export interface FileKind {
  readonly label: string;
  readonly extension: string;
}

/** What the session needs from the desktop. Every path that it touches comes from here, or from the user's own act. */
export interface Host {
  /** For preferences and recovery. */
  readonly dataFolder: string;
  chooseFileToOpen(): Promise<string | undefined>;
  chooseFileToSave(suggestedName: string, kind: FileKind): Promise<string | undefined>;
  askAboutChanges(title: string): Promise<'save' | 'discard' | 'cancel'>;
  readClipboard(): Promise<string>;
  copyText(text: string): Promise<void>;
  copyPicture(png: Uint8Array): Promise<void>;
}
