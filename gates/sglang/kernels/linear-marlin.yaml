title: Marlin, integer weights
summary: Multiplies weights of 4 or 8 bits by 16-bit activations. It is compiled on first use.
watches:
  - {path: sglang/*/quantization/*, checks: ["*MarlinLinear*", CompressedTensorsWNA16]}
revisions:
  - since: 0.5.20
    name: marlin
    source:
      path: sglang/srt/layers/quantization/marlin_utils.py
      symbol: verify_marlin_supports_shape
      quote: [GPTQ_MARLIN_MIN_THREAD_N, GPTQ_MARLIN_MIN_THREAD_K]
    rules:
      - {when: not gate("marlin"), then: declines}
      - when: method == "awq" and (n_align < 64 or k_align < 128 or not whole_groups)
        then: declines
        note: The layer's sizes on one GPU do not fit Marlin's tiles.
      - {include: official-build}
      - when: method == "auto-round" and format == "awq" and (n_align < 64 or k_align < 128 or not whole_groups)
        then: refused
        note: The layer's sizes on one GPU do not fit Marlin's tiles, and AutoRound's method does not fall back.
      - when: not whole_groups and method == "auto-round"
        then: unknown
        selected: true
        note: AutoRound's layer does not check that each GPU gets whole groups, and what becomes of the scales is not traced.
      - when: not whole_groups and method == "gptq"
        then: unknown
        selected: true
        until: 0.5.23
        note: This release does not check that each GPU gets whole groups, and what becomes of the scales is not traced.
      - when: not whole_groups and act_order != "group"
        then: refused
        note: Tensor parallelism cuts through a group of weights.
      - when: method == "compressed-tensors" and (k_align < 64 or k_align < 128 and 64 <= n_align < 128)
        then: refused
        since: 1.0.1
        note: Marlin needs an input size that 64 divides, and one size that 128 divides.
      - when: method == "compressed-tensors" and (k_align < 128 and n_align < 64 or not whole_groups)
        then: unknown
        selected: true
        since: 1.0.1
        note: The outputs are padded, and whether the tiles then fit is not traced.
      - when: method == "compressed-tensors" and (n_align < 64 or k_align < 128)
        then: unknown
        selected: true
        until: 0.5.23
        note: SGLang does not check these sizes, and whether the kernel takes them is not traced.
      - when: method == "gptq" and (n_align < 64 or k_align < 128 or not whole_groups)
        then: refused
        since: 1.0.1
        note: Marlin needs an output size that 64 divides, and an input size that 128 divides. GPTQ has no other kernel.
      - when: method != "compressed-tensors" and (n_align < 64 or k_align < 128)
        then: unknown
        note: The sizes do not fit Marlin's tiles, and where that fails is not traced.
      - when: not gate("marlin-groups")
        then: unknown
        selected: true
        note: SGLang does not check this group size, which Marlin does not list.
      - when: format == "int8-w8a16" and not symmetric
        then: unknown
        selected: true
        note: Whether Marlin is compiled for 8 bits with zero points is not traced.
      - {include: weights-fit}
      - {when: format == "int8-w8a16", then: native, runs: W8A16}
      - {then: native, runs: W4A16}
expect: |
  >>> cell(sm90, method="auto-round", format="awq", n_align=63) == cell(sm90, method="auto-round", format="awq", k_align=127) == "refused"
  >>> cell(sm90, method="auto-round", format="awq", n_align=64, k_align=128)
  "native"
  >>> cell(sm90, method="awq", format="awq", n_align=32) == cell(sm90, method="awq", format="awq", k_align=64) == "declines"
  >>> cell(sm90, method="awq", format="awq", n_align=64, k_align=128)
  "native"
  >>> cell(sm90, format="awq", method="awq", k_align=127)
  "declines"
  >>> cell(sm90, format="awq", method="awq", n_align=63)
  "declines"
  >>> cell(sm90, format="gptq", method="gptq", k_align=127)
  "refused"
  >>> cell(sm90, format="gptq", method="gptq", n_align=63)
  "refused"
  >>> cell(sm90, format="gptq", method="auto-round", k_align=127)
  unknown
  >>> cell(sm90, format="gptq", method="auto-round", n_align=63)
  unknown
  >>> cell(sm90, format="gptq", method="gptq", k_align=128, n_align=64)
  "native"
  >>> cell(sm90, format="gptq", method="compressed-tensors", release="0.5.23", k_align=127)
  unknown
  >>> cell(sm90, format="gptq", method="compressed-tensors", release="0.5.23", n_align=63)
  unknown
  >>> cell(sm90, format="gptq", method="compressed-tensors", release="0.5.23", k_align=128, n_align=64)
  "native"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=64, n_align=128)
  "native"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=128, n_align=64)
  "native"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=128, n_align=32)
  "native"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=63)
  "refused"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=127, n_align=64)
  "refused"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=64, n_align=127)
  "refused"
  >>> cell(sm90, format="gptq", method="compressed-tensors", k_align=127, n_align=63)
  unknown
