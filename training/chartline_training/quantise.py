"""
Stores weight matrices as int8 behind Cast and Mul. The runtime folds them back to float32 when it loads the graph, so
WebGPU and WASM compute the same thing, and a row's result does not depend on its batch.
"""

import numpy as np
from onnx import GraphProto, TensorProto, helper, numpy_helper

SMALLEST_QUANTISED = 16_384


def quantise(graph: GraphProto) -> None:
    multiplied = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    for stored in list(graph.initializer):
        weights, name = numpy_helper.to_array(stored), stored.name
        if weights.dtype != np.float32 or weights.ndim != 2 or weights.size < SMALLEST_QUANTISED:
            continue
        # One scale per output unit: a column for MatMul, a row for Gemm and Gather.
        scale = np.abs(weights).max(axis=0 if name in multiplied else 1, keepdims=True).clip(min=1e-12) / 127
        graph.initializer.remove(stored)
        graph.initializer.append(numpy_helper.from_array((weights / scale).round().astype(np.int8), f"{name}.int8"))
        graph.initializer.append(numpy_helper.from_array(scale.astype(np.float32), f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
        graph.node.insert(0, helper.make_node("Cast", [f"{name}.int8"], [f"{name}.float"], to=TensorProto.FLOAT))
