#!/bin/sh
# Starts Tableside and opens the host's page.
exec sh "$(dirname "$0")/Tableside-Linux.sh" "$@"
