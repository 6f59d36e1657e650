add_cuda_tidy_program(cuda-tidy-clangd
  ContextRun.cpp
  ContextTransport.cpp
  EditorCheck.cpp
  Hooks.cpp
  Main.cpp
  OpenFiles.cpp
  Protocol.cpp)
target_include_directories(cuda-tidy-clangd PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The functions that Hooks.cpp wraps, by their mangled names.
set(IS_FAST _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
set(TIDY_OPTIONS _ZN5clang6clangd21getTidyOptionsForFileEN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
set(FILE_SYSTEM _ZN4llvm3vfs24createPhysicalFileSystemEv)
set(MANGLE _ZNK5clang6clangd14CommandManglerclERNS_7tooling14CompileCommandEN4llvm9StringRefE)
set(TRANSPORT _ZN5clang6clangd16newJSONTransportEP8_IO_FILERN4llvm11raw_ostreamEPS4_bNS0_15JSONStreamStyleE)
set(ADD_DOCUMENT _ZN5clang6clangd12ClangdServer11addDocumentEN4llvm9StringRefES3_S3_NS0_15WantDiagnosticsEb)
set(engine NS4_18IntrusiveRefCntPtrINS_17DiagnosticsEngineEEENS9_INS4_3vfs10FileSystemEEE)
if(LLVM_VERSION_MAJOR LESS 21)
  set(engine RNS_17DiagnosticsEngineENS4_18IntrusiveRefCntPtrINS4_3vfs10FileSystemEEE)
endif()
set(PREAMBLE _ZN5clang19PrecompiledPreamble5BuildERKNS_18CompilerInvocationEPKN4llvm12MemoryBufferENS_14PreambleBoundsE${engine}St10shared_ptrINS_22PCHContainerOperationsEEbNS4_9StringRefERNS_17PreambleCallbacksE)
set(defines "")
foreach(hook IS_FAST TIDY_OPTIONS FILE_SYSTEM MANGLE TRANSPORT ADD_DOCUMENT PREAMBLE)
  string(APPEND defines "#define ${hook} \"${${hook}}\"\n")
  target_link_options(cuda-tidy-clangd PRIVATE LINKER:--wrap=${${hook}})
endforeach()
file(CONFIGURE OUTPUT Symbols.h CONTENT "@defines@" @ONLY)

# The clangdMain target would bring gRPC with it.
target_link_libraries(cuda-tidy-clangd PRIVATE
  CudaTidyCheck CudaTidyFrontend $<TARGET_FILE:clangdMain>
  $<LINK_LIBRARY:WHOLE_ARCHIVE,clangDaemonTweaks> clangDaemon clangdSupport)
install(TARGETS cuda-tidy-clangd COMPONENT editor)
