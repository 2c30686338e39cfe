#!/bin/sh
# Starts Tableside and opens the host's page. The macOS starter runs this file too.

# A file manager gives no window, and closing the window is how the host stops Tableside.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$TABLESIDE_WINDOW" ]; then
    export TABLESIDE_WINDOW=1
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec $terminal sh "$0" "$@"
        fi
    done
fi

cd "$(dirname "$0")/.." || exit 1

# The system's own python3 may be too old, or too new for the libraries, beside one that suits.
found=
for below in 16 99; do
    for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3 python3.14 python3.13 python3.12 python3.11 python3.15; do
        if "$python" -c "import sys; sys.exit(not (3, 11) <= sys.version_info < (3, $below))" 2>/dev/null; then
            found=$python
            break 2
        fi
    done
done

if [ -z "$found" ]; then
    echo "Tableside needs Python 3.11 or newer: https://www.python.org/downloads/"
    echo "Python 3.11 이상을 먼저 설치해 주세요."
elif "$found" run.py --open "$@"; then
    exit 0
fi

# Keeps the window open, so that the message can be read.
if [ -t 0 ]; then
    printf '\nPress Enter to close. / 엔터를 누르면 닫혀요. '
    read -r _
fi
exit 1
