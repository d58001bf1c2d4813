#!/usr/bin/env bash
# Serves SmolVLM-256M on the CPU behind a real inference server. It is far too weak to test with, which makes it a
# check that the protocol works and that a bad model cannot cause a wrong pass. The first run installs about 2 GB.
# Usage: scripts/serve-weak-model.sh [PORT] [FOLDER of a fine-tuned copy, to serve in its place]
set -euo pipefail

port="${1:-8098}"
if ! [[ "$port" =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65535)); then
  echo "usage: $0 [PORT] [FOLDER]" >&2
  exit 2
fi

tuned="${2:+$(realpath -e "$2")}"
mkdir -p "${QA_AGENT_WEAK_MODEL_DIR:=.programs/weak-model}"
cd "$QA_AGENT_WEAK_MODEL_DIR"
export HF_HUB_DISABLE_TELEMETRY=1
model=SmolVLM-256M-Instruct

# Each marker is written last, so that an interrupted step is done again.
if [[ ! -f env/.installed ]]; then
  if ! command -v micromamba >/dev/null; then
    echo 'micromamba is needed to install PyTorch: see https://mamba.readthedocs.io' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/env" --override-channels --channel conda-forge \
    python=3.12 pip pytorch-cpu 'torchvision=*=cpu*' >&2
  env/bin/python -m pip install --quiet 'transformers[serving]>=5,<6' pillow num2words requests >&2
  touch env/.installed
fi

if [[ ! -f "$model/.saved" ]]; then
  # Splitting a screenshot into tiles makes each call over ten times slower, and the answers no better.
  env/bin/python - "$model" >&2 <<'PYTHON'
import sys
from transformers import AutoModelForImageTextToText, AutoProcessor

folder = sys.argv[1]
source = f"HuggingFaceTB/{folder}"
processor = AutoProcessor.from_pretrained(source)
processor.image_processor.do_image_splitting = False
processor.save_pretrained(folder)
AutoModelForImageTextToText.from_pretrained(source).save_pretrained(folder)
PYTHON
  touch "$model/.saved"
fi

model="${tuned:-$model}"
cat <<VARIABLES
export QA_AGENT_MODEL=$model
export OPENAI_BASE_URL=http://127.0.0.1:$port/v1
VARIABLES
exec env/bin/transformers serve "$model" --host 127.0.0.1 --port "$port" --device cpu --dtype float32 >&2
