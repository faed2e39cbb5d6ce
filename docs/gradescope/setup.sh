#!/usr/bin/env bash
# Gradescope runs this once, to build the image.
set -euo pipefail
apt-get update
apt-get install -y python3 python3-numpy gcc g++ fp-compiler default-jdk-headless nodejs
# A program that cannot be read cannot be traced either, even by its own user.
chmod 711 /autograder/source/queens
