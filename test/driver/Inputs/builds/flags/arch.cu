#if __CUDA_ARCH__ == WANTED
#error parsed for the wanted architecture
#endif
