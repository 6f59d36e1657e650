__global__ void twice(int *Table) { Table[blockIdx.x * 3 + threadIdx.x] *= 2; }
int main() {
  int Host[18] = {}, *Table;
  for (int Row = 0; Row < 3; ++Row)
    for (int Column = 0; Column < 6; ++Column)
#ifdef FIXED
      Host[Column * 3 + Row] = Row;
#else
      Host[Row * 3 + Column] = Row;
#endif
  cudaMalloc(&Table, sizeof Host);
  cudaMemcpy(Table, Host, sizeof Host, cudaMemcpyHostToDevice);
  twice<<<6, 3>>>(Table);
  cudaMemcpy(Host, Table, sizeof Host, cudaMemcpyDeviceToHost);
}
