int main() {
  float *Old, *New;
  cudaMalloc(&Old, 400);
  float *Kept = Old;
  cudaFree(Old);
  cudaMalloc(&New, 400);
#ifdef FIXED
  Kept = New;
#endif
  (::cuda_tidy::Accused(), cudaMemset(Kept, 0, 400));
}
