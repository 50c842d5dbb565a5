#!/bin/sh
# Generate configure in a checkout.  A tarball has it already.
cd "$(dirname "$0")" && exec autoreconf --install --warnings=all
