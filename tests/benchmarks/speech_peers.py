"""openai-whisper and faster-whisper with the weights that MultiSense runs, both greedy."""

import re

RENAMED = {
    r"^model\.": "",
    r"layers": "blocks",
    r"self_attn_layer_norm": "attn_ln",
    r"encoder_attn_layer_norm": "cross_attn_ln",
    r"final_layer_norm": "mlp_ln",
    r"self_attn": "attn",
    r"encoder_attn": "cross_attn",
    r"q_proj": "query",
    r"k_proj": "key",
    r"v_proj": "value",
    r"out_proj": "out",
    r"fc1": "mlp.0",
    r"fc2": "mlp.2",
    r"embed_tokens": "token_embedding",
    r"embed_positions\.weight": "positional_embedding",
    r"encoder\.layer_norm": "encoder.ln_post",
    r"decoder\.layer_norm": "decoder.ln",
}


def checkpoint():
    """The hub's copy of Whisper small as openai-whisper publishes it: its names, half precision."""
    import torch
    from huggingface_hub import hf_hub_download
    from platformdirs import user_cache_path
    from safetensors.torch import load_file
    from whisper.model import ModelDimensions

    path = user_cache_path("multisense-tests", ensure_exists=True) / "whisper-small.pt"
    if not path.exists():
        weights = {}
        for name, tensor in load_file(
            hf_hub_download("openai/whisper-small", "model.safetensors")
        ).items():
            for pattern, replacement in RENAMED.items():
                name = re.sub(pattern, replacement, name)
            weights[name] = tensor.half()
        sizes = vars(ModelDimensions(80, 1500, 768, 12, 12, 51865, 448, 768, 12, 12))
        torch.save({"dims": sizes, "model_state_dict": weights}, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
    return path


def openai_whisper(path=None):
    import whisper

    model = whisper.load_model(str(path or checkpoint()), device="cpu")

    def transcribe(samples, language):
        return model.transcribe(samples, language=language, fp16=False)["text"]

    return transcribe


def faster_whisper(folder, threads):
    from faster_whisper import WhisperModel

    model = WhisperModel(str(folder), compute_type="int8", cpu_threads=threads)

    def transcribe(samples, language):
        segments, _ = model.transcribe(samples, language=language, beam_size=1)
        return "".join(segment.text for segment in segments)

    return transcribe
