"""Real Marian models in OPUS-MT's file layout, made here because the tests download none."""

import io
import json
import tempfile
import warnings
from pathlib import Path

from multisense.packs import catalogue, convert, installed
from multisense.worker import ignore_progress
from tests.packs.listing import write_manifest


def write_tokenizer(folder, english, foreign, pieces=200, padding=0):
    """Two SentencePiece models and their joint vocabulary, which ends with <pad>.

    `padding` adds unused pieces to each side, to reach the size of a real vocabulary.
    """
    import sentencepiece

    tokens = ["</s>", "<unk>", ">>por<<", ">>ara<<"]
    for name, texts in (("source.spm", english), ("target.spm", foreign)):
        model = io.BytesIO()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=model,
            model_type="bpe",
            vocab_size=pieces + padding,
            control_symbols=[f"{name[0]}{number}" for number in range(padding)],
            hard_vocab_limit=False,
            character_coverage=1.0,
            num_threads=1,
            minloglevel=2,
        )
        (folder / name).write_bytes(model.getvalue())
        trained = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
        tokens += [trained.id_to_piece(number) for number in range(3, len(trained))]
    tokens = list(dict.fromkeys(tokens))
    ids = {token: number for number, token in enumerate([*tokens, "<pad>"])}
    (folder / "vocab.json").write_text(json.dumps(ids))
    from transformers import MarianTokenizer

    files = (str(folder / name) for name in ("source.spm", "target.spm", "vocab.json"))
    with warnings.catch_warnings(action="ignore"):  # It recommends sacremoses.
        return MarianTokenizer(*files)


def new_model(tokenizer, width, layers, heads):
    import torch
    from transformers import MarianConfig, MarianMTModel

    torch.manual_seed(0)
    sizes = {"layers": layers, "attention_heads": heads, "ffn_dim": 4 * width}
    config = MarianConfig(
        vocab_size=len(tokenizer),
        d_model=width,
        **{f"{side}_{key}": size for side in ("encoder", "decoder") for key, size in sizes.items()},
        activation_function="swish",
        scale_embedding=True,
        max_position_embeddings=512,
        dropout=0.0,
        pad_token_id=tokenizer.pad_token_id,
        decoder_start_token_id=tokenizer.pad_token_id,
        eos_token_id=0,
        forced_eos_token_id=None,
    )
    return MarianMTModel(config)


def write_repository(folder, pairs, target_token=""):
    """Train a small model to say each pair's second sentence for its first, and save it."""
    import torch

    english, foreign = zip(*dict(pairs).items(), strict=True)
    tokenizer = write_tokenizer(folder, english, foreign)
    model = new_model(tokenizer, width=64, layers=1, heads=2)
    prompts = [f"{target_token} {sentence}".strip() for sentence in english]
    batch = tokenizer(prompts, text_target=list(foreign), padding=True, return_tensors="pt")
    batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100
    optimiser = torch.optim.Adam([p for p in model.parameters() if p.requires_grad], lr=0.005)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    for _ in range(400):
        loss = model(**batch).loss
        if loss < 0.005:
            break
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        model.model.shared.weight.data[-1] = 0  # Marian starts decoding from zeros.
    torch.set_num_threads(threads)
    model.final_logits_bias.normal_(std=0.01)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model.eval(), tokenizer


def install_repository(repository, language):
    folder = installed.root() / installed.translation(language)
    folder.mkdir(parents=True)
    convert.marian({path.name: path for path in repository.iterdir()}, folder, ignore_progress)
    write_manifest(folder)
    return folder


def install_stand_in(language, pairs):
    """Install, in this test's data folder, a translator that knows these sentences."""
    with tempfile.TemporaryDirectory() as repository:
        token = catalogue.pack(installed.translation(language)).target_token
        write_repository(Path(repository), pairs, token)
        return install_repository(Path(repository), language)
