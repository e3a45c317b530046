#!/bin/sh
# Installs the unpacked package into the current folder, with the versions that were tested:
#   tar -xzf forbrug-*.tgz && sh package/bin/install.sh [options for npm ci]
# npm ignores the shrinkwrap of a package that it installs from a file, and npm 12 ignores any.
set -eu
package=$(cd "$(dirname "$0")/.." && pwd)
if [ ! -f "$package/npm-shrinkwrap.json" ] || [ "$(dirname "$package")" != "$PWD" ]; then
  echo "Unpack Forbrug's package, and run this from that folder: sh package/bin/install.sh" >&2
  exit 1
fi

(
  cd "$package"
  cp npm-shrinkwrap.json package-lock.json
  npm pkg delete devDependencies scripts
  npm ci --no-audit --no-fund "$@"
)

# An earlier version stays in place until the new one is whole.
mkdir -p node_modules/.bin
rm -rf node_modules/forbrug
mv "$package" node_modules/forbrug
chmod +x node_modules/forbrug/dist/forbrug.mjs
ln -sf ../forbrug/dist/forbrug.mjs node_modules/.bin/forbrug
