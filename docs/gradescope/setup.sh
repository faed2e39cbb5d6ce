#!/usr/bin/env bash
# Gradescope runs this once, to build the image.
set -euo pipefail
apt-get update
apt-get install -y python3 g++ gdb
chmod +x /autograder/source/queens
