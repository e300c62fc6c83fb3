import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?asset&asarUnpack';
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?asset&asarUnpack';
import symbols from 'katex/dist/fonts/KaTeX_Main-Regular.ttf?asset&asarUnpack';

/** Paths of the bundled fonts, outside the app's archive, since native code reads them. */
export const FONT_FILES = { regular, bold, symbols };
