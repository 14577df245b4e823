"""Builds ONNX graphs of transformer layers from int8 weights."""

import os
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from audio.recognisers.weights import Weights

Floats = NDArray[np.float32]

HEAD_SIZE = 64


def usual_threads() -> int:
    return min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


class Graph:
    """Each method adds nodes and gives the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[str] = []
        self._constants: dict[str, NDArray[Any]] = {}

    def session(self, threads: int) -> Any:
        # Matrices stay out of the serialised graph, which would hold them in memory three times over.
        matrices = {name: array for name, array in self._constants.items() if array.ndim > 1}
        tensors = [
            _placeholder(name, array) if name in matrices else numpy_helper.from_array(array, name)
            for name, array in self._constants.items()
        ]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in self._outputs]
        model = helper.make_model(
            helper.make_graph(self._nodes, "recogniser", self._inputs, outputs, tensors),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.enable_mem_pattern = False
        options.enable_cpu_mem_arena = False  # it would keep for good what the longest reply once took
        options.add_session_config_entry("session.force_spinning_stop", "1")  # between passes
        # Without VNNI instructions, the quick products of bytes saturate, and the same sound gets another verdict.
        options.add_session_config_entry("session.x64quantprecision", "1")
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in matrices.values()]
        options.add_external_initializers(list(matrices), values)
        return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])

    def attend(self, queries: str, keys: str, values: str, mask: str | None = None) -> str:
        scores = self.add("MatMul", self.add("Mul", queries, self.constant(HEAD_SIZE**-0.5, np.float32)), keys)
        shares = self.add("Softmax", self.add("Add", scores, mask) if mask else scores)
        mixed = self.add("Transpose", self.add("MatMul", shares, values), perm=[1, 0, 2])
        return self.add("Reshape", mixed, self.constant([0, -1], np.int64))

    def feed_forward(self, flow: str, at: str) -> str:
        hidden = self.add("Gelu", self.linear(self.norm(flow, at), f"{at}/linear_0"))
        return self.add("Add", flow, self.linear(hidden, f"{at}/linear_1"))

    def split(self, flow: str, parts: int) -> list[str]:
        """From (tokens, parts x width) to that many (heads, tokens, head size)."""
        by_head = self.add("Reshape", flow, self.constant([0, -1, HEAD_SIZE], np.int64))
        whole = self.add("Transpose", by_head, perm=[1, 0, 2])
        names = [f"{whole}_{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [whole], names, axis=0, num_outputs=parts))
        return names

    def columns(self, flow: str, start: int, end: int) -> str:
        return self.add("Slice", flow, *(self.constant([bound], np.int64) for bound in (start, end, 1)))

    def norm(self, flow: str, at: str) -> str:
        gamma, beta = (self.constant(self._weights.floats(f"{at}/layer_norm/{part}")) for part in ("gamma", "beta"))
        return self.add("LayerNormalization", flow, gamma, beta)

    def linear(self, flow: str, at: str) -> str:
        matrix, scales = self._weights.quantised(at)
        # Each token is quantised on its own scale, so that its result does not depend on the rest of the tree.
        across = self.constant([1], np.int64)
        highest, lowest = self.add("ReduceMax", flow, across), self.add("ReduceMin", flow, across)
        unit = self.add("Div", self.add("Max", highest, self.add("Neg", lowest)), self.constant(127, np.float32))
        one, zero = self.constant(1, np.float32), self.constant(128, np.uint8)
        levels = self.add("QuantizeLinear", self.add("Mul", flow, self.add("Reciprocal", unit)), one, zero)
        operands = (levels, self.constant(matrix.T.copy()), one, self.constant(1 / scales), zero)
        product = self.add("Mul", self.add("MatMulIntegerToFloat", *operands, domain="com.microsoft"), unit)
        if f"{at}/bias" not in self._weights:
            return product
        return self.add("Add", product, self.constant(self._weights.floats(f"{at}/bias")))

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, value: Any, dtype: Any = None) -> str:
        name = f"constant{len(self._constants)}"
        self._constants[name] = np.asarray(value, dtype)
        return name

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, flow: str, name: str) -> str:
        self._nodes.append(helper.make_node("Identity", [flow], [name]))
        self._outputs.append(name)
        return name


def _placeholder(name: str, array: NDArray[Any]) -> TensorProto:
    kind = helper.np_dtype_to_tensor_dtype(array.dtype)
    tensor = TensorProto(name=name, data_type=kind, dims=array.shape, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value="memory")
    return tensor
