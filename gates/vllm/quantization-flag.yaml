title: The flag --quantization
summary: >-
  Whether `--quantization` agrees with the checkpoint's config. In older releases, `awq` and `gptq` ask for the `plain`
  method in place of Marlin's.
vendors: [nvidia, amd]
outcomes: [agrees, plain, clashes]
watches:
  - {path: vllm/*/quantization/*, code: ["*.override_quantization_method"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/config/model.py
      symbol: ModelConfig._verify_quantization
      quote: ["self.quantization != quant_method"]
      unproved: It asks every method's class whether that takes over the checkpoint's config.
    rules:
      - {when: quantization == "auto", then: agrees}
      - when: quantization == "other" or declared_method == "other"
        then: unknown
        note: "`--quantization` is not traced for this method, nor where it quantizes a checkpoint as it loads."
      - {when: quantization == "awq" and declared_method == "awq", then: plain, until: 0.23.0}
      - {when: quantization == "gptq" and declared_method == "gptq", then: plain, until: 0.21.0}
      - when: >-
          quantization in ("modelopt_fp4", "modelopt_mixed") and declared_method == "modelopt" and not mixed_precision
          and format in ("fp8-channel", "fp8-block", "fp8-w8a16")
        then: clashes
        note: ModelOpt's other formats overrule `--quantization`, but these do not.
      - when: >-
          quantization == declared_method or (quantization == "awq_marlin" and declared_method == "awq")
          or (quantization == "gptq_marlin" and declared_method == "gptq")
          or (quantization in ("modelopt_fp4", "modelopt_mixed") and declared_method == "modelopt")
        then: agrees
      - when: declared_method in ("modelopt", "mxfp4") or attention_model == "deepseek_v4"
        then: unknown
        note: This checkpoint's method can overrule `--quantization`, which is not traced.
      - {then: clashes}
expect: |
  >>> cell(sm86, quantization="awq", declared_method="compressed-tensors")
  "clashes"
  >>> cell(sm86, quantization="awq", declared_method="awq", release="0.23.0")
  "plain"
  >>> cell(sm86, quantization="awq", declared_method="awq", release="0.24.0")
  "agrees"
  >>> cell(sm86, quantization="gptq", declared_method="gptq", release="0.21.0")
  "plain"
  >>> cell(sm86, quantization="gptq", declared_method="gptq", release="0.22.0")
  "agrees"
  >>> cell(sm90, quantization="modelopt_fp4", declared_method="modelopt", format="fp8-tensor")
  "agrees"
  >>> cell(sm90, quantization="modelopt_fp4", declared_method="modelopt", format="fp8-block", mixed_precision=True)
  "agrees"
history:
  - date: 2027-01-04
    kind: corrected
    release: 0.36.0
    was: "`--quantization modelopt_fp4` agrees with every checkpoint of ModelOpt's."
    now: It clashes with one whose FP8 is scaled by channel or by block, or is for weights only.
    check: |
      >>> cell(sm89, quantization="modelopt_fp4", declared_method="modelopt", format="fp8-channel")
      "clashes"
