import { writeGame } from '../formats/write';
import type { GameSpec } from '../games/spec';
import { writeWhole } from './files';
import type { Study } from './study';
import { studyText } from './study-file';

export const gameText = ({ spec, format }: { spec: GameSpec; format: string }): string =>
  writeGame(spec, format);

export function saveStudy({ study, path }: { study: Study; path: string }): Promise<void> {
  return writeWhole(path, studyText(study));
}
