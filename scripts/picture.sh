#!/usr/bin/env bash
# Remakes docs/paper.png from three printed pages. It needs chromium, pdftoppm and ImageMagick.
set -euo pipefail

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$root/gpurisk" run h100-cluster --out paper.html --quiet
flags=(--headless --no-pdf-header-footer --user-data-dir=profile --log-level=3)
# Chromium has no sandbox for root.
((EUID != 0)) || flags+=(--no-sandbox)
chromium "${flags[@]}" --print-to-pdf=paper.pdf paper.html
for page in 1 2 4; do
  pdftoppm -r 72 -f "$page" -l "$page" -singlefile -png paper.pdf "page$page"
done
montage page?.png -tile 3x1 -geometry +8+8 -background '#d9dde3' pages.png
convert pages.png +dither -colors 64 -strip "PNG8:$root/docs/paper.png"
