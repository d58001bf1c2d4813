"""Fine-tunes a vision model with LoRA on `qa-agent golden export --format trl`. See docs/measuring.md."""

import argparse
import json
from pathlib import Path

import torch
from datasets import Dataset, Image, List
from peft import LoraConfig
from transformers import AutoModelForImageTextToText, AutoProcessor
from trl import SFTConfig, SFTTrainer

# The attention and feed-forward layers of the language model. The vision encoder stays as it is.
TEXT_LAYERS = r".*(text_model|language_model).*\.(q|k|v|o|gate|up|down)_proj"


def read_examples(export: Path) -> Dataset:
    manifest = json.loads((export / "export.json").read_text(encoding="utf-8"))
    if manifest["format"] != "trl":
        raise SystemExit(f"{export} is for {manifest['format']}; export it with --format trl")
    with (export / "train.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    if not rows:
        raise SystemExit(f"{export} has no examples to train on")
    rows = [{**row, "images": [str(export / image) for image in row["images"]]} for row in rows]
    return Dataset.from_list(rows).cast_column("images", List(Image()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="the export's folder")
    parser.add_argument("--model", required=True, help="a Hugging Face name, or a folder")
    parser.add_argument("--to", type=Path, required=True, help="where the merged model goes")
    parser.add_argument("--epochs", type=float, default=2)
    parser.add_argument("--batch", type=int, default=8, help="examples for each update")
    parser.add_argument("--learning-rate", type=float, default=1e-4)
    parser.add_argument("--rank", type=int, default=16)
    args = parser.parse_args()

    examples = read_examples(args.export)
    has_gpu = torch.cuda.is_available()
    processor = AutoProcessor.from_pretrained(args.model)
    trainer = SFTTrainer(
        model=AutoModelForImageTextToText.from_pretrained(args.model, dtype=torch.bfloat16 if has_gpu else torch.float32),
        processing_class=processor,
        train_dataset=examples,
        peft_config=LoraConfig(r=args.rank, lora_alpha=2 * args.rank, target_modules=TEXT_LAYERS),
        args=SFTConfig(
            output_dir=str(args.to),
            num_train_epochs=args.epochs,
            per_device_train_batch_size=1,
            gradient_accumulation_steps=args.batch,
            learning_rate=args.learning_rate,
            max_length=None,  # A limit would cut the image's tokens.
            use_cpu=not has_gpu,
            bf16=has_gpu,
            gradient_checkpointing=has_gpu,
            logging_steps=5,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
            seed=1,
        ),
    )
    trainer.train()
    # Merged, it is served like any other model.
    trainer.model.merge_and_unload().save_pretrained(args.to)
    processor.save_pretrained(args.to)


if __name__ == "__main__":
    main()
