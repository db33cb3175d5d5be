"""Each `quant_method`: its schemes and its lists."""

from collections.abc import Callable

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods import compressed, fp8, integer, libraries, modelopt, quark
from gatetables.questions.checkpoint.methods.quantization import Quantization
from gatetables.questions.checkpoint.scheme import Scheme

READERS: dict[str, Callable[[Fields], Quantization]] = {
    "auto-round": integer.read_auto_round,
    "awq": integer.read_awq,
    "bitsandbytes": libraries.read_bitsandbytes,
    "compressed-tensors": compressed.read_compressed_tensors,
    "fbgemm_fp8": fp8.read_fbgemm,
    "gptq": integer.read_gptq,
    "modelopt": modelopt.read_modelopt,
    "mxfp4": fp8.read_mxfp4,
    "mxfp8": modelopt.read_mxfp8,
    "quark": quark.read_quark,
    "torchao": libraries.read_torchao,
    "w4afp8": fp8.read_w4afp8,
}


def read_quantization(method: str, block: Fields, language_model: Fields) -> Quantization:
    if method == "fp8":
        return fp8.read_fp8(block, language_model)
    if method in READERS:
        return READERS[method](block)
    scheme = Scheme().lacking(f"the quantization method {method[:80]}") if method else None
    return Quantization(style="library", dense=scheme, experts=scheme)
