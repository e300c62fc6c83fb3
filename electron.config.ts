import type { Configuration } from 'electron-builder';

/** Rendered from build/icon.svg by `npm run dist`. */
const ICONS = '.cache/icons';

const config: Configuration = {
  appId: 'app.riposte.Riposte',
  directories: { output: 'dist', buildResources: 'build' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: `${ICONS}/1024x1024.png`,
  publish: null,

  // Everything is bundled into out/, apart from the native PNG renderer, which comes prebuilt.
  files: ['out/**', 'LICENSE', '!out/main/.sources'],
  npmRebuild: false,
  // Native code cannot read from inside the archive.
  asarUnpack: ['**/*.node', 'out/main/**/*.ttf'],
  electronLanguages: ['en-US', 'en'],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping fuses breaks the signature, without which Apple silicon will not start the app.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: [
    { ext: 'riposte', name: 'Riposte study', mimeType: 'application/x-riposte', role: 'Editor' },
  ],

  linux: {
    target: ['deb', 'AppImage', 'tar.gz'],
    icon: ICONS,
    category: 'Education;Math',
    maintainer: 'The Riposte maintainers',
    synopsis: 'Exact solver for two-player graph games',
  },
  mac: { target: 'dmg', category: 'public.app-category.education' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
};

export default config;
