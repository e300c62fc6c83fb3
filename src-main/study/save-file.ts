import { writeWhole } from './files';
import type { Study } from './study';
import { studyText } from './study-file';

export function saveStudy({ study, path }: { study: Study; path: string }): Promise<void> {
  return writeWhole(path, studyText(study));
}
