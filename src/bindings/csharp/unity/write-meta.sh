#!/bin/sh
# Writes a .meta beside everything in a Unity package's folder: Unity ignores a tarball's files that
# have none. A GUID is a hash of the path, so projects keep their references across releases.
set -eu
cd "$1"

# Arguments: the editor's operating system, and the player's platform.
plugin() {
    cat << YAML
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: x86_64
YAML
}

find . -mindepth 1 -not -name '*.meta' | while read -r path; do
    {
        echo 'fileFormatVersion: 2'
        echo "guid: $(echo "worldseed $path" | md5sum | cut -c 1-32)"
        [ ! -d "$path" ] || echo 'folderAsset: yes'
        case $path in
        *.so) plugin Linux Linux64 ;;
        *.dll) plugin Windows Win64 ;;
        esac
    } > "$path.meta"
done
