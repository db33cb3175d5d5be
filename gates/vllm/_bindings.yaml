# What stands in for the device, the build and the host. Everything above these leaves is interpreted.
args:
  compute_capability: cc
  cuda_device_capability: cc
  capability: vllm.platforms.current_platform.get_device_capability()
  device_capability: vllm.platforms.current_platform.get_device_capability()

steady:
  - vllm.envs.*
  - vllm.platforms.current_platform.*
  - vllm.platforms.rocm.on_*
  - "*.is_requantization_source"
  - "*.is_weights_pre_processed"
asks: [is_supported, can_implement, is_supported_config]

include: [csrc]
cpp:
  get_sm_version_num(): cc
  CUDA_VERSION: 1000 * cuda.major + 10 * cuda.minor
  CUDART_VERSION: 1000 * cuda.major + 10 * cuda.minor
  cudaRuntimeGetVersion(&version): 1000 * cuda.major + 10 * cuda.minor

python:
  # The device
  vllm.platforms.current_platform: >-
    vllm.platforms.cuda.CudaPlatformBase() if vendor == "nvidia" else vllm.platforms.rocm.RocmPlatform()
  torch.cuda.get_device_capability(device=None): (major, minor)
  vllm.platforms.cuda.CudaPlatformBase.get_device_capability(device_id=0): >-
    vllm.platforms.interface.DeviceCapability(major, minor)
  vllm.platforms.rocm._get_gcn_arch(): arch
  vllm.platforms.rocm._capability_from_gcn_arch(name): (major, minor)

  # Calls into the compiled extension
  torch.ops._C.cutlass_scaled_mm_supports_fp8(number): cpp("cutlass_scaled_mm_supports_fp8", number)
  torch.ops._C.cutlass_scaled_mm_supports_block_fp8(number): cpp("cutlass_scaled_mm_supports_block_fp8", number)
  torch.ops._C.cutlass_scaled_mm_supports_fp4(number): cpp("cutlass_scaled_mm_supports_fp4", number)
  torch.ops._C.cutlass_group_gemm_supported(number): cpp("cutlass_group_gemm_supported", number)
  torch.ops._C.mxfp4_experts_quant_supported(number): cpp("mxfp4_experts_quant_supported", number)

  # The host, and packages at the versions that vLLM pins
  os.environ: "{}"
  vllm.envs.VLLM_USE_DEEP_GEMM: VLLM_USE_DEEP_GEMM
  shutil.which(program): program if nvcc else None
  "*._flashinfer_nvcc_path()": '"nvcc" if nvcc else None'
  "*._deep_gemm_nvcc_path()": '"nvcc" if nvcc else None'
  "*._nvcc_version(path)": (nvcc_version.major, nvcc_version.minor)
  requests.get(url, timeout): obj(status_code=200)
  import flashinfer_cubin: flashinfer_cubin
  import flashinfer.*: true
  import deep_gemm.*: true
  import humming.*: true
  import triton_kernels.*: true
  "*.import_triton_kernels()": None

  # Weights are loaded from the checkpoint, as it has them
  "*.is_requantization_source()": "False"
  "*.is_weights_pre_processed()": "False"

  # Data types are only told apart
  torch.float32: '"float32"'
  torch.float16: '"float16"'
  torch.bfloat16: '"bfloat16"'
  torch.float8_e4m3fn: '"float8_e4m3fn"'
  torch.float8_e4m3fnuz: '"float8_e4m3fnuz"'
  torch.float8_e5m2: '"float8_e5m2"'
  torch.float8_e8m0fnu: '"float8_e8m0fnu"'
  torch.float4_e2m1fn_x2: '"float4_e2m1fn_x2"'
  torch.int8: '"int8"'
  torch.uint8: '"uint8"'
  torch.int32: '"int32"'
  torch.half: '"float16"'

  vllm.logger.init_logger(name): ignored
  vllm.config.utils.config: dataclasses.dataclass
