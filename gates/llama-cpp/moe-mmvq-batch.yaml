title: Largest MoE batch for MMVQ
summary: Up to how many tokens an MoE layer takes the matrix-vector kernel.
vendors: [nvidia, amd]
numeric: true
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmvq.cu
      symbol: get_mmvq_mmid_max_batch
      quote: [cc == GGML_CUDA_CC_VOLTA || cc >= GGML_CUDA_CC_ADA_LOVELACE]
    rules:
      - {when: vendor == "nvidia" and (cc == 700 or cc >= 890), then: 8}
      - when: vendor == "nvidia" and cc >= 750
        then: >-
          5 if type == "gguf-q3-k" else 6 if type == "gguf-iq3-s"
          else 7 if type in ("gguf-iq2-s", "gguf-iq3-xxs", "gguf-mxfp4", "gguf-q2-k") else 8
      - when: vendor == "nvidia"
        then: >-
          8 if type in ("gguf-q1-0", "gguf-q2-0", "gguf-tq1-0", "gguf-tq2-0")
          else 6 if type in ("gguf-iq1-s", "gguf-iq1-m", "gguf-iq4-nl", "gguf-q4-0", "gguf-q4-1", "gguf-q5-0", "gguf-q5-1")
          else 5 if type in ("gguf-iq2-xs", "gguf-iq2-xxs", "gguf-iq4-xs", "gguf-q4-k", "gguf-q5-k") else 4
      - when: 0x1000908 <= cc < 0x1001010
        then: >-
          4 if type == "gguf-iq3-s"
          else 5 if type in ("gguf-iq2-s", "gguf-iq2-xs", "gguf-iq2-xxs", "gguf-iq3-xxs") else 8
      - when: type in ("gguf-iq2-s", "gguf-iq2-xs", "gguf-iq2-xxs", "gguf-iq3-s", "gguf-iq3-xxs")
        then: 4
      - when: cc >= 0x1001200
        then: >-
          8 if type in ("gguf-q1-0", "gguf-q2-0", "gguf-q2-k", "gguf-tq1-0", "gguf-tq2-0")
          else 4 if type in ("gguf-q3-k", "gguf-q4-k")
          else 5 if type in ("gguf-iq4-xs", "gguf-mxfp4", "gguf-nvfp4", "gguf-q5-k", "gguf-q6-k") else 7
      - when: cc >= 0x1001100
        then: >-
          4 if type in ("gguf-q4-k", "gguf-q5-k", "gguf-q6-k")
          else 6 if type in ("gguf-iq1-s", "gguf-iq1-m", "gguf-iq4-nl", "gguf-iq4-xs") else 8
      - when: cc >= 0x1001010
        then: >-
          4 if type == "gguf-q3-k" else 5 if type in ("gguf-q4-k", "gguf-q6-k")
          else 6 if type == "gguf-q5-k" else 7 if type == "gguf-q2-k" else 8
      - then: >-
          4 if type in ("gguf-iq4-xs", "gguf-q2-k", "gguf-q3-k", "gguf-q4-k", "gguf-q5-k", "gguf-q6-k", "gguf-q8-0")
          else 5 if type in ("gguf-iq1-s", "gguf-iq1-m", "gguf-q4-0", "gguf-q4-1")
          else 6 if type == "gguf-iq4-nl" else 8
expect: |
  >>> archs(8, type="gguf-q1-0") == nvidia | amd
  >>> archs(4)
  {sm60, sm61}
  >>> archs(5)
  span(gfx1200, gfx1250)
  >>> archs(7)
  span(sm75, sm87)
  >>> archs(4, type="gguf-iq3-s")
  {sm60, sm61} | amd
  >>> archs(6, type="gguf-iq3-s")
  span(sm75, sm87)
  >>> archs(5, type="gguf-iq2-xs")
  {sm60, sm61} | span(gfx908, gfx950)
  >>> archs(4, type="gguf-q3-k") & amd
  {gfx906} | span(gfx1030, gfx1032) | span(gfx1200, gfx1250)
  >>> archs(5, type="gguf-q3-k")
  span(sm75, sm87)
  >>> archs(6, type="gguf-iq4-nl")
  {sm60, sm61, gfx906} | span(gfx1100, gfx1152)
  >>> archs(7, type="gguf-iq4-nl")
  span(gfx1200, gfx1250)
  >>> cell(gfx1030, type="gguf-q4-k")
  5
  >>> cell(gfx1030, type="gguf-q5-k")
  6
  >>> cell(gfx1030, type="gguf-q2-k")
  7
  >>> cell(gfx906, type="gguf-q4-0")
  5
  >>> cell(gfx1100, type="gguf-q4-k")
  4
