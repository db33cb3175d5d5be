# Instruction sets, in the order of a matrix's columns.
# `matrix_formats` says that an instruction exists, not how fast it is.
- name: sm60
  vendor: nvidia
  family: Pascal
  major: 6
  minor: 0
  example: P100
  cuda_from: "8.0"
  cuda_before: "13.0"
  matrix_formats: []
  note: No tensor cores, and no DP4A instruction for INT8.
- name: sm61
  vendor: nvidia
  family: Pascal
  major: 6
  minor: 1
  example: P40
  cuda_from: "8.0"
  cuda_before: "13.0"
  matrix_formats: []
  note: No tensor cores; INT8 runs on the DP4A instruction.
- name: sm70
  vendor: nvidia
  family: Volta
  major: 7
  minor: 0
  example: V100
  cuda_from: "9.0"
  cuda_before: "13.0"
  matrix_formats: [FP16]
  note: Tensor cores take FP16 only; INT8 runs on the DP4A instruction.
- name: sm75
  vendor: nvidia
  family: Turing
  major: 7
  minor: 5
  example: T4
  cuda_from: "10.0"
  matrix_formats: [FP16, INT8]
  note: The GTX 16 series shares this arch but has no tensor cores.
- name: sm80
  vendor: nvidia
  family: Ampere
  major: 8
  minor: 0
  example: A100
  cuda_from: "11.0"
  matrix_formats: [FP16, BF16, INT8]
- name: sm86
  vendor: nvidia
  family: Ampere
  major: 8
  minor: 6
  example: RTX 3090
  cuda_from: "11.1"
  matrix_formats: [FP16, BF16, INT8]
- name: sm87
  vendor: nvidia
  family: Ampere
  major: 8
  minor: 7
  example: Orin
  cuda_from: "11.4"
  matrix_formats: [FP16, BF16, INT8]
  note: The Jetson Orin modules. Binaries for desktop Ampere are not promised to run on them.
- name: sm89
  vendor: nvidia
  family: Ada
  major: 8
  minor: 9
  example: RTX 4090
  cuda_from: "11.8"
  matrix_formats: [FP16, BF16, INT8, FP8]
- name: sm90
  vendor: nvidia
  family: Hopper
  major: 9
  minor: 0
  example: H100
  cuda_from: "11.8"
  matrix_formats: [FP16, BF16, INT8, FP8]
  note: Its warp-group matrix instructions need the target `sm_90a`, whose code runs on no other arch.
- name: sm100
  vendor: nvidia
  family: Blackwell
  major: 10
  minor: 0
  example: B200
  cuda_from: "12.8"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: FP4 runs on the `tcgen05` instructions and needs the target `sm_100a` or `sm_100f`. These kernels cannot be rebuilt for sm120.
- name: sm103
  vendor: nvidia
  family: Blackwell
  major: 10
  minor: 3
  example: B300
  cuda_from: "12.9"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: Runs code built for `sm_100f`, but not for `sm_100a`. Its `tcgen05` instructions take no INT8.
- name: sm107
  vendor: nvidia
  family: Rubin
  major: 10
  minor: 7
  example: Rubin
  cuda_from: "13.4"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: Runs code built for `sm_100f` or `sm_103f`, but not for `sm_100a` or `sm_103a`. Its `tcgen05` instructions take no INT8.
- name: sm110
  vendor: nvidia
  family: Blackwell
  major: 11
  minor: 0
  example: Thor
  cuda_from: "13.0"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: CUDA 12.8 and 12.9 call Thor sm101, which these tables do not cover. It has `tcgen05`, but code built for `sm_100f` does not run on it.
- name: sm120
  vendor: nvidia
  family: Blackwell
  major: 12
  minor: 0
  example: RTX 5090
  cuda_from: "12.8"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: FP4 runs on warp-level instructions and needs the target `sm_120a` or `sm_120f`. It has no `tcgen05`, so kernels for sm100 cannot be rebuilt for it.
- name: sm121
  vendor: nvidia
  family: Blackwell
  major: 12
  minor: 1
  example: DGX Spark
  cuda_from: "12.9"
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: Runs code built for `sm_120f`, but not for `sm_120a`.
- name: gfx906
  vendor: amd
  family: GCN5
  major: 9
  minor: 0
  step: 6
  example: MI50
  matrix_formats: []
- name: gfx908
  vendor: amd
  family: CDNA1
  major: 9
  minor: 0
  step: 8
  example: MI100
  matrix_formats: [FP16, BF16, INT8]
- name: gfx90a
  vendor: amd
  family: CDNA2
  major: 9
  minor: 0
  step: 10
  example: MI250
  matrix_formats: [FP16, BF16, INT8]
  note: HIP reports capability 9.0 for it, which has nothing to do with NVIDIA's sm90.
- name: gfx942
  vendor: amd
  family: CDNA3
  major: 9
  minor: 4
  step: 2
  example: MI300X
  matrix_formats: [FP16, BF16, INT8, FP8]
  note: Its FP8 is the FNUZ variant, not the OCP one that most checkpoints store.
- name: gfx950
  vendor: amd
  family: CDNA4
  major: 9
  minor: 5
  step: 0
  example: MI355X
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: Its FP8 is the OCP variant, and its FP4 is MXFP4.
- name: gfx1030
  vendor: amd
  family: RDNA2
  major: 10
  minor: 3
  step: 0
  example: RX 6800
  matrix_formats: []
- name: gfx1031
  vendor: amd
  family: RDNA2
  major: 10
  minor: 3
  step: 1
  example: RX 6700
  matrix_formats: []
- name: gfx1032
  vendor: amd
  family: RDNA2
  major: 10
  minor: 3
  step: 2
  example: RX 6600
  matrix_formats: []
- name: gfx1100
  vendor: amd
  family: RDNA3
  major: 11
  minor: 0
  step: 0
  example: RX 7900
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1101
  vendor: amd
  family: RDNA3
  major: 11
  minor: 0
  step: 1
  example: RX 7800
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1102
  vendor: amd
  family: RDNA3
  major: 11
  minor: 0
  step: 2
  example: RX 7600
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1103
  vendor: amd
  family: RDNA3
  major: 11
  minor: 0
  step: 3
  example: 780M
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1150
  vendor: amd
  family: RDNA3.5
  major: 11
  minor: 5
  step: 0
  example: 890M
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1151
  vendor: amd
  family: RDNA3.5
  major: 11
  minor: 5
  step: 1
  example: Strix Halo
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1152
  vendor: amd
  family: RDNA3.5
  major: 11
  minor: 5
  step: 2
  example: 860M
  matrix_formats: [FP16, BF16, INT8]
- name: gfx1200
  vendor: amd
  family: RDNA4
  major: 12
  minor: 0
  step: 0
  example: RX 9060
  matrix_formats: [FP16, BF16, INT8, FP8]
- name: gfx1201
  vendor: amd
  family: RDNA4
  major: 12
  minor: 0
  step: 1
  example: RX 9070
  matrix_formats: [FP16, BF16, INT8, FP8]
- name: gfx1250
  vendor: amd
  family: CDNA5
  major: 12
  minor: 5
  step: 0
  example: MI455X
  matrix_formats: [FP16, BF16, INT8, FP8, FP4]
  note: Known from engines' gates and third parties' reports, not from AMD's specifications.
