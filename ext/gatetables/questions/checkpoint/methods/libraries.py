"""bitsandbytes and torchao, whose formats are their own."""

from gatetables.questions.checkpoint.fields import Fields
from gatetables.questions.checkpoint.methods.quantization import (
    Quantization,
    entries,
)
from gatetables.questions.checkpoint.scheme import Scheme


def read_bitsandbytes(block: Fields) -> Quantization:
    scheme = Scheme(library="bitsandbytes", weight_type="int", weight_bits=8)
    if not block.flag("load_in_8bit"):
        scheme = scheme.but(weight_type="float", weight_bits=4, packing=block.text("bnb_4bit_quant_type", "fp4"))
    return Quantization(style="library", dense=scheme, experts=scheme, excluded=entries(block, "llm_int8_skip_modules"))


def read_torchao(block: Fields) -> Quantization:
    default = block.child("quant_type").child("default") if isinstance(block.get("quant_type"), dict) else block
    scheme = Scheme(library="torchao", packing=default.text(default.first("_type", "quant_type")))
    return Quantization(style="library", dense=scheme, excluded=entries(block, "modules_to_not_convert"))
