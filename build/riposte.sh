#!/bin/sh
# The `riposte` command of a Linux package: the command line, run on the Node inside Electron.
folder=$(dirname "$(readlink -f "$0")")

case ${1-} in
  -h | --help | -v | -V | --version) ;;
  # No command has a dot or a slash in its name, so these are a file or a flag for the window.
  '' | -* | *[./]*)
    unset ELECTRON_RUN_AS_NODE
    exec "$folder/riposte-window" "$@"
    ;;
esac
ELECTRON_RUN_AS_NODE=1 exec "$folder/riposte-window" "$folder/resources/app.asar/out/main/cli.js" "$@"
