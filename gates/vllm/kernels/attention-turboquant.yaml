title: TurboQuant attention
summary: Reads keys and values rotated and packed into 3 to 8 bits.
vendors: [nvidia, amd]
kernel: {asked_by: [TURBOQUANT]}
watches:
  - {path: vllm/engine/arg_utils.py, lines: ["*[Tt]urbo[Qq]uant*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backends/turboquant_attn.py
      symbol: TurboQuantAttentionBackend
      probe:
        value: standard_takes(result)
        given: {attention: standard, image_prefix: false, sliding_window: false, dtype: "float16, float32"}
    rules:
      - {when: gate("attention-cache") != "turboquant", then: declines, note: Reads only the `turboquant` caches.}
      - {when: not gate("attention-packed-layer"), then: declines}
      - {when: hybrid, until: 0.20.0, then: refused, note: TurboQuant takes models with Mamba layers from 0.21.0.}
      - when: not hybrid
        then: unknown
        note: TurboQuant takes all but the first two and the last two layers. The backend for those four is not traced.
      - {when: kv_cache_dtype == "turboquant_k8v4", then: native, runs: K8V4}
      - {when: kv_cache_dtype == "turboquant_k3v4_nc", then: native, runs: K3V4}
      - {when: kv_cache_dtype == "turboquant_3bit_nc", then: native, runs: KV3}
      - {then: native, runs: KV4}
expect: |
  >>> cell(sm86, format="other-cache", kv_cache_dtype="turboquant_4bit_nc", hybrid=True)
  "native"
  >>> cell(sm86, format="other-cache", kv_cache_dtype="turboquant_4bit_nc", sinks=True)
  "declines"
