"""Opens an ONNX network on the CPU, in the same way for every pathway."""

from pathlib import Path

import onnxruntime


def open_network(
    graph: Path | bytes,
    *,
    threads: int = 1,
    keep_memory: bool = True,
    options: onnxruntime.SessionOptions | None = None,
) -> onnxruntime.InferenceSession:
    """A session that threads may share. Without `keep_memory`, each run gives its memory back."""
    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = keep_memory
    options.log_severity_level = 4
    # Threads that spin on after a run would take the cores from the other pathways.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
