import { Arch, type AfterPackContext, type Configuration } from 'electron-builder';

/** Rendered from build/icon.svg by `npm run dist`. */
const ICONS = '.cache/icons';

const IS_LINUX = process.platform === 'linux';

/** npm installs the native PNG renderer for this machine alone, and another could not load it. */
function refuseOtherMachines({ electronPlatformName, arch }: AfterPackContext): void {
  const wanted = `${electronPlatformName}-${Arch[arch]}`;
  const own = `${process.platform}-${process.arch}`;
  if (wanted !== own)
    throw new Error(
      `A package for ${wanted} must be built on ${wanted}: the PNG renderer here is for ${own}.`,
    );
}

const config: Configuration = {
  appId: 'app.riposte.Riposte',
  directories: { output: 'dist', buildResources: 'build' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: `${ICONS}/1024x1024.png`,
  publish: null,
  beforePack: refuseOtherMachines,
  // electron-builder demands a home page for a .deb. There is none, and build/deb.mjs leaves the field out.
  extraMetadata: IS_LINUX ? { homepage: 'none' } : {},

  // Everything is bundled into out/, apart from the `dependencies`, which come prebuilt: the native PNG renderer,
  // and Z3, whose WebAssembly is read from inside the archive.
  files: ['out/**', 'LICENSE', '!out/main/.sources'],
  npmRebuild: false,
  // Native code cannot read from inside the archive.
  asarUnpack: ['**/*.node', 'out/main/**/*.ttf'],
  electronLanguages: ['en-US', 'en'],

  electronFuses: {
    // Only the Linux packages have the command line, which needs this.
    runAsNode: IS_LINUX,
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
    executableName: 'riposte-window',
    extraFiles: [{ from: 'build/riposte.sh', to: 'riposte' }],
    syncDesktopName: true,
    icon: ICONS,
    category: 'Education;Math',
    maintainer: 'The Riposte maintainers',
    synopsis: 'Exact solver for two-player graph games',
  },
  deb: {
    packageCategory: 'math',
    // electron-builder's own list lacks ALSA and gbm. Debian 13 and Ubuntu 24.04 added "t64" to some names.
    depends: ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libgbm1', 'libnss3', 'libudev1'],
    recommends: [],
  },
  mac: { target: 'dmg', category: 'public.app-category.education' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
};

export default config;
