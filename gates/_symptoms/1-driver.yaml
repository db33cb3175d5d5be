# The driver, the container and the machine. The first symptom that fits counts, in the order of these files.
- says: ['unsupported display driver', '\berror 803\b']
  cause: >-
    The `libcuda` that was loaded does not belong to the running driver. Most often a container's `cuda-compat` library
    is older than the host's driver and comes first on the library path.
  fix: >-
    Put the driver's own library first, as with `LD_LIBRARY_PATH=/usr/local/nvidia/lib64:/usr/lib/x86_64-linux-gnu`, or
    remove `cuda-compat` from the path and from `/etc/ld.so.conf.d`. If the driver was just upgraded, reboot.
  url: https://github.com/gpustack/gpustack/issues/4678
- says: ['forward compatibility was attempted', '\berror 804\b']
  cause: >-
    The build needs a newer driver, so CUDA tried its `cuda-compat` library, which does not serve GeForce cards. A driver
    that was upgraded without a reboot gives the same error.
  fix: Upgrade the driver and reboot, or take an image for the CUDA version that `nvidia-smi` prints.
- says: ['\berror 500: named symbol']
  cause: The container's NVIDIA toolkit is older than the driver, and leaves out one of its libraries. That is known of Docker under WSL.
  fix: Upgrade the NVIDIA Container Toolkit to 1.15 or later, or Docker Desktop to 4.31 or later.
  url: https://github.com/vllm-project/vllm/issues/5035
- says: ['system not yet initialized', '\berror 802\b']
  cause: The GPUs are joined by NVSwitch, and Fabric Manager is not running or is of another version than the driver.
  fix: Install `nvidia-fabricmanager` in the driver's exact version, and start its service.
- says: ['driver/library version mismatch', 'NVMLError_LibRmVersionMismatch']
  cause: The driver's libraries were upgraded while its old kernel module is still loaded.
  fix: Reboot, or reload the NVIDIA kernel modules.
- says: ['driver (?:on your system )?is too old|driver version is insufficient|unsatisfied condition: cuda>=']
  setting: [engine=vllm]
  cause: The driver is older than the CUDA version of this build. The default wheel and image are now for CUDA 13, which needs driver 580 or later.
  fix: >-
    Upgrade the driver, or take the `cu129` wheel or image with a PyTorch for CUDA 12. On a data-centre GPU, you can also
    set `VLLM_ENABLE_CUDA_COMPATIBILITY=1` in the image.
- says:
    - 'driver (?:on your system )?is too old|driver version is insufficient|cudaErrorInsufficientDriver'
    - 'unsatisfied condition: cuda>=|API call is not supported in the installed CUDA driver'
    - 'container was built for NVIDIA Driver Release'
    - 'libcuda\.so[.\d]*: undefined symbol'
  cause: The driver is older than the CUDA version of this build. A CUDA 13 build needs driver 580 or later.
  fix: >-
    Upgrade the driver, or install a build of {engine} for the CUDA version that `nvidia-smi` prints. On a data-centre GPU,
    CUDA's compatibility libraries, `cuda-compat`, also do.
- says: ['PTX was compiled with an unsupported toolchain', 'UnsupportedPtxVersion|UNSUPPORTED_PTX_VERSION']
  cause: >-
    The driver is older than the CUDA toolkit of this build. The build holds {kernel} only as PTX for {gpu}, and such a
    driver cannot compile that.
  fix: >-
    Upgrade the driver, use CUDA's compatibility libraries on a data-centre GPU, or take a build for the CUDA version
    that `nvidia-smi` prints. Until then, {avoid}.
- says: ['PTX JIT compiler library not found|cudaErrorJitCompilerNotFound']
  cause: The build holds {kernel} only as PTX for {gpu}, and the driver's compiler for that, `libnvidia-ptxjitcompiler`, is missing or not of the driver's version.
  fix: Upgrade the NVIDIA Container Toolkit, and take a partial `cuda-compat` off the library path. Outside a container, install the driver again.
- says: ['a PTX JIT compilation failed|CUDA_ERROR_INVALID_PTX']
  cause: The build has no machine code for {gpu} in {kernel}, and the driver could not compile its PTX. Most likely the driver is older than the build's toolkit.
  fix: Upgrade the driver, or take a build that names this GPU among its targets. Or {avoid}.
- says: ['jit/handle\.hpp.{0,60}CUDA_ERROR_INVALID_IMAGE']
  unless_log: ['detected in the compilation of']
  cause: >-
    The driver cannot load a kernel that DeepGEMM has just compiled or cached. The host's toolkit is newer than the driver or made it for another
    target than {gpu}, or compiling failed and left a bad file.
  fix: "{no_deep_gemm}. To keep DeepGEMM, delete its cache, unset `DG_JIT_USE_NVRTC`, and use a toolkit of 12.9 or later that is no newer than the driver."
- says: ['device kernel image is invalid', 'CUDA_ERROR_INVALID_IMAGE']
  unless: ['vendor=amd|\bhip\b|rocm']
  unless_log: ['detected in the compilation of']
  cause: >-
    The driver cannot load this compiled code. Most often it was made by a newer CUDA toolkit than the driver knows;
    otherwise it is for another GPU, or comes from a stale cache.
  fix: >-
    Upgrade the driver, or use a build and a toolkit no newer than the CUDA version that `nvidia-smi` prints. For
    Triton, point `TRITON_PTXAS_PATH` at such a toolkit's `ptxas`, and clear `~/.triton`. Or {avoid}.
- says: ['cannot re-initialize CUDA in forked']
  cause: The program used CUDA before the engine forked its workers.
  fix: Start the workers by `spawn` (`VLLM_WORKER_MULTIPROC_METHOD=spawn` in vLLM), or start the engine before any use of CUDA.
- says: ['not support multicast|cuMulticast|SymmDeviceMemory', 'CUDA driver error|invalid device ordinal|illegal memory access|invalid argument']
  trace: ['multicast|SymmDeviceMemory|symm_mem|symmetric_memory|mnnvl']
  cause: >-
    It failed in {kernel}, which most likely uses NVLink multicast. GPUs on PCIe or on NVLink bridges lack that, as do some
    containers, virtual machines and hosts, and this release does not notice.
  fix: "{avoid}, or {upgrade}."
  url: https://github.com/vllm-project/vllm/pull/35085
- says: ['Failed to bind NVLink SHARP|transport/nvls']
  cause: NCCL could not set up NVLink SHARP, which needs a sound Fabric Manager.
  fix: Set `NCCL_NVLS_ENABLE=0`, or restart Fabric Manager and reset the GPUs.
- says: ["invalid literal for int.{0,20}'(?:MIG|GPU)-"]
  cause: "`CUDA_VISIBLE_DEVICES` names a GPU or a MIG slice by its UUID, and this release reads only numbers there."
  fix: "{upgrade}, or give the container that device alone and set the variable to 0."
- says: ['Pointer argument .{0,20}cannot be accessed from Triton']
  cause: A Triton kernel got a tensor that is not on the process's current GPU. It lies on the host, by offloading, or on another GPU.
  fix: Give each process one GPU by `CUDA_VISIBLE_DEVICES`, or {upgrade}. Do without offloading to the CPU, if it is on.
- says: ['Current node has no GPU available|number of required GPUs exceeds|local rank \d+ is out of bounds|World size .{1,12} is larger than', 'invalid device ordinal', 'duplicate GPU detected', 'larger than the number of available GPUs']
  cause: The engine was asked for more GPUs than this process can see.
  fix: Check `CUDA_VISIBLE_DEVICES` and the container's GPUs, or {fewer_gpus}.
- says:
    - 'no (?:CUDA|ROCm|HIP)-capable device|no (?:CUDA|HIP) GPUs are available|found no NVIDIA driver'
    - 'Device string must not be empty|\b0 active drivers|No platform detected|UnspecifiedPlatform'
    - 'failed to infer device type|no accelerator \(|libcuda\.so(?:\.1)?: cannot open|NVMLError_(?:LibraryNot|DriverNot)'
    - 'AMDSMI_STATUS_(?:FILE_ERROR|NO_PERM|DRIVER_NOT_LOADED|NOT_INIT)'
  unless_log: ['Failed to import from vllm\._']
  cause: >-
    The process sees no GPU. The container was started without one, the driver is not loaded, or the build is for
    another platform.
  fix: >-
    Check that `nvidia-smi` or `rocminfo` works in the same shell. Give a container `--gpus all`, or `/dev/kfd` and
    `/dev/dri` for AMD, which the user must be allowed to open. Check `CUDA_VISIBLE_DEVICES`, put the driver's libraries
    on `LD_LIBRARY_PATH`, and install the build for this maker's GPUs.
- says: ['driver is a stub library|CUDA_ERROR_STUB_LIBRARY']
  cause: The toolkit's stub of `libcuda.so`, which is only for linking, was loaded in place of the driver's.
  fix: Take the `stubs` folder out of `LD_LIBRARY_PATH`, and give a container `--gpus all`.
- says: ['failed to initialize CUDA: (?:unknown error|initialization error|OS call failed)', 'CUDA unknown error', 'CUDA driver initialization failed']
  cause: The driver could not start CUDA. Its `nvidia_uvm` module is often unloaded or stuck, as after a suspend or an upgrade.
  fix: Run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot. Restart a container afterwards.
- says: ['Unexpected error from cudaGetDeviceCount.{0,200}Error (?:2|304|101):', 'CUDA error: initialization error']
  cause: >-
    CUDA could not start in this process, before any model was loaded. The process was forked after its parent had used
    CUDA, one of the machine's GPUs is at fault, or the container or WSL does not pass the driver on properly.
  fix: >-
    Check `torch.cuda.is_available()` in a fresh Python. If that works, start the workers by `spawn`. Otherwise name only
    sound GPUs in `CUDA_VISIBLE_DEVICES`, and upgrade the driver and the container toolkit.
- says: ["module 'pynvml' has no attribute|name 'amdsmi_\\w+' is not defined"]
  cause: The Python package by which the engine asks about the GPUs is missing, or an old one hides it.
  fix: Remove `pynvml` and install `nvidia-ml-py`. For AMD, install `amdsmi` from ROCm's `share/amd_smi`.
- says: ['NVMLError_InvalidArgument']
  cause: NVML was asked about a GPU that it does not see, most often since more GPUs were asked for than there are.
  fix: Check `CUDA_VISIBLE_DEVICES` and the container's GPUs, or {fewer_gpus}.
- says: ['busy or unavailable']
  cause: The GPU is in exclusive mode and another process has it, or it is still recovering from a fault.
  fix: Stop that process, or set the compute mode to default with `nvidia-smi -c 0`.
- says: ['uncorrectable (?:ECC|NVLink) error', 'fallen off the bus']
  cause: The GPU or its link reported a fault of the hardware. The model and the engine play no part.
  fix: Look for an `Xid` line in `dmesg`, reset the GPU, and have it checked if the fault returns.
- says: ['^Memory access fault by GPU', 'HW Exception by GPU.{0,80}GPU Hang']
  log: ['(?<!;)gfx115[01](?!;)|Strix (?:Halo|Point)|Radeon 80[56]0S|Ryzen AI']
  cause: >-
    A GPU kernel faulted or hung, and the log does not show which. If other models run, it is a bug of {engine}. If none does, on
    Strix Halo and its kin that most often comes from a Linux kernel, firmware and ROCm that do not go together, as with the
    firmware of November 2025.
  fix: >-
    If other models run, {upgrade} or go back a release, or {avoid}. Otherwise use Linux 6.18.4 or later with firmware from 2026
    and ROCm 7.2 or later, also inside a container; on older ones, boot with `amdgpu.cwsr_enable=0`. llama.cpp can use Vulkan.
  url: https://github.com/ROCm/legacy-rocm-build/issues/5724
- says: ['hip_(?:code_object|fatbin|global)\.cpp.{0,200}(?:Assertion|Cannot find Symbol)']
  cause: The HIP runtime could not load a compiled kernel. Most likely the build has no code for one of the GPUs, often an integrated one, or was made for another ROCm.
  fix: Hide an integrated GPU with `HIP_VISIBLE_DEVICES`, and take or make a build for this ROCm and the target that `rocminfo` prints.
- says: ['HW Exception by GPU.{0,80}GPU Hang']
  cause: >-
    The AMD driver reset a GPU that had hung, and the log does not show why. It can be a kernel of {engine}, the kernel driver or
    its firmware, as on APUs, or a wrong `HSA_OVERRIDE_GFX_VERSION`.
  fix: >-
    {upgrade} or go back a release, in a build for the GPU's own target. Otherwise upgrade the Linux kernel, its firmware and
    ROCm. llama.cpp can use Vulkan.
- says: ['launch timed out and was terminated']
  cause: The driver's watchdog ended a kernel that ran too long or hung. It is strictest on a GPU that also drives a display.
  fix: "{smaller_steps}, {eager}, or use a GPU without a display. Or lengthen the watchdog's limit."
- says: ['NVML_SUCCESS == r', 'NVML_?Error_(?:No_?Permission|Not_?Supported)']
  cause: >-
    NVML refused a query, as it does on a MIG slice, on Jetson and on GPUs with unified memory. Inside PyTorch's
    allocator, that hides an ordinary lack of memory.
  fix: "{upgrade} with its kernel libraries, or {avoid}. If it comes from the allocator, {less_memory}."
- says: ["No GPU memory values found|could not convert string to float: '\\[N/A"]
  cause: The engine asks `nvidia-smi` for the GPU's memory, which prints none on DGX Spark, Jetson and MIG slices.
  fix: "{upgrade}, which then asks PyTorch."
- says: ['UVA is not available']
  cause: The engine needs pinned host memory, which it turns off under WSL.
  fix: "{upgrade} and WSL, or run on native Linux. In vLLM, `VLLM_USE_V2_MODEL_RUNNER=0` does without it where that option exists."

# Between GPUs.
- says: ["NCCL error.{0,120}invalid usage|ncclInvalidUsage"]
  unless: [duplicate GPU]
  cause: NCCL refused to join the workers. Most often two of them were given the same GPU.
  fix: Give each worker a GPU of its own, by `CUDA_VISIBLE_DEVICES` and the number of GPUs on each node. `NCCL_DEBUG=WARN` prints the reason.
- says: ['^Thread .{0,20}\((?:active|idle)']
  and: ['rendezvous|symm_mem|symmetric_memory|all_?reduce|nccl']
  cause: >-
    The stack shows a worker that waits for the other GPUs in {kernel}, and not why. Another worker is stuck or has died, or peer
    access or NVLink multicast is reported but does not work.
  fix: "{avoid}, or {upgrade}. Otherwise compare the other workers' stacks, and try `NCCL_P2P_DISABLE=1` or `NCCL_NVLS_ENABLE=0`."
- says: ['shared memory segment|unhandled system error|ncclSystemError']
  cause: The workers could not set up their channels. Most often the container's `/dev/shm` is too small.
  fix: Give the container `--ipc=host` or a larger `--shm-size`. If that is not it, run with `NCCL_DEBUG=INFO`, and check `NCCL_SOCKET_IFNAME`.
- says: ['\bbus error']
  cause: >-
    The process touched mapped memory that is not there, and the log does not show which. Most often a container's `/dev/shm` is
    full, or a mapped file, such as the model's, is cut short or cannot be read.
  fix: Give a container `--ipc=host` or a larger `--shm-size`. Otherwise check the size of the model's files, and keep them on a local disk.
- says: ['peer access is not supported', 'peer mapping resources exhausted|cudaIpc(?:Open|Get)MemHandle', 'custom_all_reduce\w*\.cuh?:\d+']
  unless: ['out of memory|illegal']
  cause: >-
    The fast all-reduce could not map one GPU's memory into another. These GPUs lack working peer access, or PyTorch's
    `expandable_segments` made memory that cannot be shared.
  fix: Take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`, or {avoid}. If NCCL fails too, set `NCCL_P2P_DISABLE=1`.

- says: ['hipIpc(?:Get|Open)MemHandle|HIP (?:error|failure).{0,20}the operation cannot be performed in the present state']
  cause: ROCm could not share memory between the GPUs' processes. The driver and the container's ROCm disagree on how, or these GPUs lack peer access.
  fix: Try `HSA_ENABLE_IPC_MODE_LEGACY` at 0 and at 1, and `NCCL_P2P_DISABLE=1`. Give a container `--ipc=host`, and a ROCm that matches the host's driver.
- says: ['EADDRINUSE|address already in use']
  cause: Another process, often an earlier run of the engine, holds the port. The GPU plays no part.
  fix: Stop that process, or choose another port.
- says: ['connectFullMesh|gloo/transport|client socket has (?:timed out|failed)|DistStoreError|Unable to find address for', 'should have a unique IP address|ZMQError: (?:No such device|Cannot assign)']
  unless: ['closed by peer|reset by peer']
  cause: The workers cannot reach each other. The network interface that was chosen does not join them or gives two nodes one address, or one of them has died or never started.
  fix: >-
    Look for an earlier error on every node. If there is none, name the interface in `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME`
    on every node, `lo` on a single one, and open the ports between them. For vLLM, also set `VLLM_HOST_IP`.

- says: ['RayChannelTimeoutError']
  cause: A worker did not answer Ray in time. It has failed, is still compiling a kernel, or cannot be reached.
  fix: Look for an earlier error on every node, raise `RAY_CGRAPH_get_timeout`, or use the `mp` executor. Or {upgrade}.
- says: ['Too many open files']
  cause: The process reached its limit on open files. The GPU plays no part.
  fix: Raise it with `ulimit -n 65535`, or `--ulimit nofile=65535` for a container.
- says: ['Address family not supported by protocol']
  cause: The code opened a socket of a kind that this host or container lacks, most often one for IPv6. The GPU plays no part.
  fix: Turn IPv6 on for the host or the container, or give the engine and its transfer library IPv4 addresses.
- says: ["can't start new thread|ThreadPoolBuildError|pthread_create failed|Thread creation failed|^RuntimeError: Resource temporarily unavailable"]
  cause: The process could not start another thread. Most likely the host or the container limits their number. The GPU plays no part.
  fix: Raise `ulimit -u` or the container's `--pids-limit`, or lower `OMP_NUM_THREADS` and `RAYON_NUM_THREADS`.

# Memory.
- says: ['out of memory']
  trace: ['cumem_allocator|wake_up']
  log: ['wak(?:e|ing).?up|\bwak(?:e|ing)\b|fall asleep|sleep mode freed']
  cause: The engine's memory was given back while it slept, and too little of it is free now. Most likely another process, such as a trainer, still holds it.
  fix: Free that process's cached memory before waking the engine, wake the weights and the KV cache separately, or {less_memory}.
- says: ['out of memory']
  trace: [cumem_allocator]
  cause: >-
    The GPU's memory ran out in the pool of sleep mode. A model whose weights are repacked as they load has been reported to fail with it
    and to fit without it. If the engine was waking up, another process may still hold the memory.
  fix: Leave out `--enable-sleep-mode`, or {upgrade}. If it was waking up, free the other process's memory first.
- says: ['torch_call_dispatcher\( ?"aten::(?:new_)?(?:empty|zeros)|aoti_torch_empty\w*\(']
  cause: A compiled kernel could not allocate a tensor. PyTorch's stable interface hides the reason, which is most often that the GPU's memory ran out.
  fix: Free the GPU, or use more GPUs or a smaller checkpoint. If the weights have loaded, {less_memory}.
- says: ['Requested buffer size exceeds device (?:memory allocation|buffer size) limit']
  cause: One buffer is larger than the Vulkan driver allows for a single allocation, often 2 or 4 GiB. The GPU's memory need not be full.
  fix: "{smaller_steps}, and turn FlashAttention on. Or {upgrade}, which splits more buffers."
- says: ['HSA_STATUS_ERROR_OUT_OF_RESOURCES']
  log: ['Available Free mem ?: \d{1,3} MB']
  cause: ROCm's runtime needs GPU memory of its own to launch a kernel, and almost none was left.
  fix: Leave more memory free, so {less_memory}.
- says: ['Expandable segments are not compatible']
  cause: Sleep mode and memory pools cannot work with PyTorch's expandable segments.
  fix: Take `expandable_segments` out of `PYTORCH_CUDA_ALLOC_CONF`.
- says: ['out of memory|OutOfMemory']
  setting: [phase=autotune]
  cause: >-
    An autotuner tried its kernels, and found no GPU memory left. Most likely the KV cache had taken it, since the kernel did not
    run when the engine measured its needs.
  fix: "{upgrade}, which warms up more kernels beforehand. Until then, {less_memory}. Or {no_autotune}."
  url: https://github.com/vllm-project/vllm/pull/36599
- says: ['out of memory|OutOfMemory']
  stack: ['allocate_\w*workspace']
  setting: ['moe_backend=|moe_runner_backend=']
  cause: The memory ran out as a workspace was allocated. Most likely the requested MoE backend takes a large workspace of its own.
  fix: "{other_experts}. Or {smaller_steps}, by which such a workspace is often sized."
- says: ['out of memory|OutOfMemory']
  setting: [phase=capture]
  cause: The GPU's memory ran out while CUDA graphs were recorded. They need room beside the weights and the KV cache.
  fix: "{less_memory}. Or {eager}."
- says: ['out of memory occurred when warming up']
  cause: The output of the sampler or the pooler for the largest batch does not fit beside the weights and the KV cache.
  fix: Lower `--max-num-seqs`, or `--gpu-memory-utilization`.
- says: ['out of memory|OutOfMemory']
  setting: [phase=vision]
  cause: The vision or audio encoder ran out of GPU memory on its largest input. The KV cache's size does not bound that.
  fix: Limit the number and the size of the images and clips of a request. {text_only}. Otherwise {less_memory}.
- says: ['out of memory|OutOfMemory']
  setting: [phase=profile]
  cause: The weights leave too little GPU memory for one step on the largest batch. The KV cache has not been made yet.
  fix: "{smaller_steps}, free the GPU, or use more GPUs or a smaller checkpoint."
- says: ['out of memory|OutOfMemory|failed to allocate']
  setting: ['phase=(?:load|repack)']
  unless: ['DefaultCPUAllocator|engine=llama-cpp']
  cause: The weights do not fit the GPU's free memory as they are loaded, or as they are repacked for their kernel. No kernel was refused.
  fix: >-
    Free the GPU, split the model over more GPUs, or use a smaller checkpoint. If they nearly fit, try
    `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`. If they should fit easily, {upgrade}. A shorter context does not help.
- says: ['DefaultCPUAllocator|std::bad_alloc|cannot allocate memory|requires more system memory', '\bMemoryError(?!: \w)|MemoryError: Unable to allocate']
  unless: ['OutOfMemoryError|cudaErrorMemoryAllocation|(?:CUDA|HIP) error']
  cause: The host's memory ran out, or a limit on it was reached. The GPU plays no part.
  fix: Free or add memory, raise the container's limit, shorten the context, or use a smaller checkpoint.
- says:
    - 'out of memory|OutOfMemory|OutOfDeviceMemory|(?:not enough|insufficient) (?:GPU )?memory|_ALLOC_FAILED'
    - 'resource allocation failed|(?:unable|failed) to allocate (?:\w+ ){0,2}buffers?'
  unless: ['shared memory|code.?137']
  cause: The GPU's memory ran out. The weights, the KV cache and the working memory of one step do not all fit. No kernel was refused.
  fix: "{less_memory}. Failing that, free the GPU, or use more GPUs or a smaller checkpoint."
- says: ["Permission denied: '(?:\\S*/)?(nvcc|ptxas[\\w-]*|cuobjdump|ninja)'"]
  cause: A kernel is compiled on first use, and `{it}` could not be started. Either the file is not executable, or it is missing and a folder on `PATH` is unreadable.
  fix: Make it executable. If it is missing, install a CUDA toolkit, set `CUDA_HOME`, and put its `bin` on `PATH`. Or {avoid}.
- says: ['no space left|read-only file system|disk quota exceeded', 'permission denied', 'failed to map segment from shared object']
  cause: A file could not be read, written or run. The GPU plays no part.
  fix: >-
    Check the free space and the rights of the path in the message. Kernels are cached under `~/.cache`, `~/.triton` and
    the package `flashinfer_cubin`, which must be writable and not mounted `noexec`.
