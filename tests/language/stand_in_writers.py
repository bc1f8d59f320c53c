"""GGUF files that stand in for MedGemma: SmolLM2 for its words, random weights for its cost."""

import json
import os
from pathlib import Path

import gguf
import numpy as np
import pytest
import safetensors
from gguf import GGMLQuantizationType as Type
from huggingface_hub import snapshot_download

from tests.cache import kept

SMALLEST = "HuggingFaceTB/SmolLM2-135M-Instruct"


def smollm_or_skip():
    pytest.importorskip("multisense.language.gguf_model")
    try:
        return smollm()
    except OSError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"needs {SMALLEST}: {error}")


def smollm(repository=SMALLEST, quantisation=Type.Q8_0):
    """A SmolLM2 model as a GGUF, converted once and kept between runs."""
    name = repository.split("/")[1]
    with kept(f"{name}-{quantisation.name}.gguf") as path:
        return path if path.is_file() else _convert(repository, name, quantisation, path)


def _convert(repository, name, quantisation, path):
    source = Path(snapshot_download(repository, allow_patterns=["*.json", "model.safetensors"]))
    config = json.loads((source / "config.json").read_bytes())
    writer = _writer("llama", name, source, config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    for key, tensor in safetensors.deserialize((source / "model.safetensors").read_bytes()):
        values = gguf.dequantize(np.frombuffer(tensor["data"], np.uint8), Type.BF16)
        values = values.reshape(tensor["shape"])
        if "q_proj" in key or "k_proj" in key:  # llama.cpp rotates neighbours, not halves.
            by_head = values.reshape(-1, 2, half_head, values.shape[1])
            values = by_head.swapaxes(1, 2).reshape(values.shape)
        kind = Type.F32 if values.ndim == 1 else Type.Q8_0 if "embed" in key else quantisation
        target = names.get_name(key, try_suffixes=[".weight"])
        writer.add_tensor(target, gguf.quantize(values, kind), raw_dtype=kind)
    return _finish(writer, path)


def random_medgemma(path):
    """Gemma 3 4B's shapes in Q4_K_M's mix of block types. It has SmolLM2's tokeniser, padded."""
    layers, width, hidden, head, vocabulary = 34, 2560, 10240, 256, 262_208
    source = Path(snapshot_download(SMALLEST, allow_patterns=["*.json"]))
    writer = _writer("gemma3", "Random weights in MedGemma's shape", source, vocabulary)
    writer.add_context_length(131_072)
    writer.add_embedding_length(width)
    writer.add_block_count(layers)
    writer.add_feed_forward_length(hidden)
    writer.add_head_count(8)
    writer.add_head_count_kv(4)
    writer.add_key_length(head)
    writer.add_value_length(head)
    writer.add_sliding_window(1024)
    writer.add_rope_freq_base(1e6)
    writer.add_layer_norm_rms_eps(1e-6)
    blocks = {kind: _random_blocks(kind, vocabulary * width) for kind in (Type.Q4_K, Type.Q6_K)}

    def matrix(name, rows, columns, kind=Type.Q4_K):
        data = blocks[kind][: rows * columns // gguf.QK_K].reshape(rows, -1)
        writer.add_tensor(f"{name}.weight", data, raw_dtype=kind)

    def norm(name, size=width):
        writer.add_tensor(f"{name}.weight", np.ones(size, np.float32))

    matrix("token_embd", vocabulary, width, Type.Q6_K)
    norm("output_norm")
    for n in range(layers):
        finer = n < layers // 8 or n >= 7 * layers // 8 or (n - layers // 8) % 3 == 2
        mixed = Type.Q6_K if finer else Type.Q4_K
        matrix(f"blk.{n}.attn_q", 8 * head, width)
        matrix(f"blk.{n}.attn_k", 4 * head, width)
        matrix(f"blk.{n}.attn_v", 4 * head, width, mixed)
        matrix(f"blk.{n}.attn_output", width, 8 * head)
        matrix(f"blk.{n}.ffn_gate", hidden, width)
        matrix(f"blk.{n}.ffn_up", hidden, width)
        matrix(f"blk.{n}.ffn_down", width, hidden, mixed)
        for name in ("attn_norm", "post_attention_norm", "ffn_norm", "post_ffw_norm"):
            norm(f"blk.{n}.{name}")
        for name in ("attn_q_norm", "attn_k_norm"):
            norm(f"blk.{n}.{name}", head)
    return _finish(writer, path)


def _random_blocks(kind, weights):
    shape = (weights // gguf.QK_K, gguf.GGML_QUANT_SIZES[kind][1])
    blocks = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    # Each block's float16 scales must be finite and small.
    scales = blocks.view(np.float16)[:, slice(0, 2) if kind is Type.Q4_K else slice(-1, None)]
    scales[:] = 1e-4
    return blocks


def _writer(architecture, name, source, size):
    """A writer that holds the tokeniser and the chat template of the model in `source`."""
    writer = gguf.GGUFWriter(None, architecture)
    writer.add_name(name)
    tokeniser = json.loads((source / "tokenizer.json").read_bytes())
    by_id = {number: token for token, number in tokeniser["model"]["vocab"].items()}
    control = {token["id"] for token in tokeniser["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id.get(number, f"x{number}") for number in range(size)])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if n in control else gguf.TokenType.NORMAL for n in range(size)]
    )
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)
    return writer


def _finish(writer, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    writer.write_header_to_file(unfinished)
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return unfinished.replace(path)
