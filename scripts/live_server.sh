#!/usr/bin/env bash
# Run a command beside a real, tiny model on a private Ollama server:
#
#     scripts/live_server.sh pytest -m live
#
# The command gets COPYDESK_LIVE_MODEL and COPYDESK_LIVE_ENDPOINT. The first run needs micromamba
# and a network. Several runs may share the folder: each has its own server on its own port.
#
#     COPYDESK_LIVE_DIR    where Ollama and the model are kept (.live/)
#     COPYDESK_LIVE_SIZE   135M (the default), 360M or 1.7B
set -euo pipefail

fail() {
    echo "live_server: $1" >&2
    exit 2
}

[ $# -gt 0 ] || fail "name a command to run, such as: pytest -m live"
size=${COPYDESK_LIVE_SIZE:-135M}
case $size in
135M | 360M | 1.7B) ;;
*) fail "COPYDESK_LIVE_SIZE must be 135M, 360M or 1.7B" ;;
esac
folder=${COPYDESK_LIVE_DIR:-$(dirname "$0")/../.live}
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
name=smollm2-$(echo "$size" | tr MB mb)
log=$folder/server-$$.log

install_ollama() {
    command -v micromamba >/dev/null || fail "micromamba is needed to install Ollama. Install it."
    micromamba create -y -q -p "$folder/env" -c conda-forge 'ollama=0.24.0=cpu*'
}

# Without OLLAMA_NO_CLOUD the server contacts its maker; without OLLAMA_NOPRUNE it would delete
# the files of an import that another run has under way.
private=(env HOME="$folder" OLLAMA_MODELS="$folder/models" OLLAMA_NO_CLOUD=1 OLLAMA_NOPRUNE=1)

start_server() {
    port=$(python3 -c 'import socket
with socket.create_server(("127.0.0.1", 0)) as free: print(free.getsockname()[1])')
    ollama=("${private[@]}" OLLAMA_HOST="127.0.0.1:$port" "$folder/env/bin/ollama")
    "${ollama[@]}" serve >"$log" 2>&1 9>&- &
    server=$!
    trap 'kill "$server" 2>/dev/null || true; wait "$server" || true' EXIT
    for _ in $(seq 240); do
        "${ollama[@]}" list >/dev/null 2>&1 && return
        kill -0 "$server" 2>/dev/null || break
        sleep 0.5
    done
    fail "the server did not start. See $log"
}

import_model() {
    echo "live_server: fetching and importing SmolLM2-$size, once." >&2
    python3 -m venv "$folder/venv"
    "$folder/venv/bin/pip" install -q huggingface_hub
    "$folder/venv/bin/python" - "$size" "$folder/$size" <<'PYTHON'
import sys
from huggingface_hub import snapshot_download

size, folder = sys.argv[1:]
files = ["*.json", "model.safetensors", "merges.txt"]
snapshot_download(f"HuggingFaceTB/SmolLM2-{size}-Instruct", local_dir=folder, allow_patterns=files)
PYTHON
    # On busy cores, one thread is several times faster than two.
    cat >"$folder/$size/Modelfile" <<'MODELFILE'
FROM .
TEMPLATE """{{range .Messages}}<|im_start|>{{.Role}}
{{.Content}}<|im_end|>
{{end}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
MODELFILE
    "${ollama[@]}" create "$name" -q q8_0 -f "$folder/$size/Modelfile" >>"$log" 2>&1 ||
        fail "the import failed. See $log"
    rm -r "${folder:?}/$size"
}

# Overlapping imports break each other. The lock belongs to descriptor 9, so it outlives Python.
exec 9>"$folder/lock"
python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
[ -x "$folder/env/bin/ollama" ] || install_ollama
start_server
"${ollama[@]}" show "$name" >/dev/null 2>&1 || import_model
exec 9>&-

COPYDESK_LIVE_MODEL="ollama:$name" COPYDESK_LIVE_ENDPOINT="http://127.0.0.1:$port" "$@"
rm "$log"
